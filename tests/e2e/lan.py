"""Two machines on a cable of their own: network namespaces, joined by a veth pair."""

import shutil
import subprocess
from contextlib import ExitStack

import pytest

HOLD = "sh", "-c", "echo; read never"  # a namespace lasts as long as this does


@pytest.fixture(scope="module")
def lan():
    """For each machine, the words that run a program on it."""
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("needs unshare, nsenter and ip")
    with ExitStack() as stack:
        machines, making = [], ["unshare", "-rn"]
        for _machine in range(2):
            holder = subprocess.Popen([*making, *HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            if not stack.enter_context(holder).stdout.readline():
                pytest.skip("network namespaces cannot be made here")
            machines.append(["nsenter", "-t", str(holder.pid), "-U", "-n", "--preserve-credentials"])
            making = [*machines[0], "unshare", "-n"]
        cable = f"ip link add name wire type veth peer name wire netns {holder.pid}".split()
        if subprocess.run([*machines[0], *cable]).returncode:
            pytest.skip("a veth pair cannot be made here")
        for number, machine in enumerate(machines, 1):
            script = f"ip link set lo up; ip address add 192.168.77.{number}/24 dev wire; ip link set wire up"
            subprocess.run([*machine, "sh", "-ec", script], check=True)
        yield machines
