"""Sets Cinderhex up in this folder and runs it. Needs only Python 3.6 or later; uv fetches the rest.

python3 run.py                  play
python3 run.py test [WORDS]     run pytest in the checkout
python3 run.py WORDS            run `cinderhex WORDS`
"""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OWN_UV = ROOT / ".uv"
# A virtual screen with a mouse, and OpenGL in software.
TEST_PACKAGES = [
    "xvfb",
    "xdotool",
    "libgl1",
    "libgl1-mesa-dri",
    "libegl1",
    "libx11-6",
    "libfontconfig1",
    "libfreetype6",
]


def run(command: "list[str]") -> None:
    """A step of the set-up. It writes to stderr, so that the game's own output can be piped."""
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit("Set-up failed at: " + " ".join(command))


def need_packages(packages: "list[str]", may_install: bool) -> None:
    """On Debian and its kin, install what is missing or say how to."""
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return
    listing = subprocess.check_output(["dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\\n"])
    missing = [name for name in packages if name + " installed" not in listing.decode().splitlines()]
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    if may_install and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run(["apt-get", "update"])
        run(install)
    else:
        sys.exit("Run this first: sudo apt-get update && sudo " + " ".join(install))


def find_uv() -> "str | None":
    folders = [str(OWN_UV / "bin"), str(OWN_UV / "Scripts"), *os.get_exec_path()]
    return shutil.which("uv", path=os.pathsep.join(folders))


def fetch_uv(may_install: bool) -> str:
    if not find_spec("pip"):
        need_packages(["python3-pip"], may_install)
    if not find_spec("pip"):
        sys.exit(f'Run this first: "{sys.executable}" -m ensurepip')
    # An externally managed Python allows --target, which touches nothing of its own.
    run([sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--only-binary=uv", "--target", str(OWN_UV), "uv"])
    return find_uv() or sys.exit(f"pip left no uv in {OWN_UV}")


def main(words: "list[str]") -> None:
    testing = words[:1] == ["test"]
    if testing:
        need_packages(TEST_PACKAGES, may_install=True)
    command = [find_uv() or fetch_uv(may_install=testing), "run", "--frozen"]
    if (ROOT / ".venv").exists():
        command.append("--no-compile-bytecode")  # else uv checks every library's bytecode at each launch
    if testing:
        command += ["--directory", str(ROOT), "pytest", "-c", "pyproject.toml", *words[1:]]
    else:
        command += ["--no-dev", "--project", str(ROOT), "cinderhex", *words]
    if os.name == "nt":  # where exec returns to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
