"""A server in a process of its own, on loopback. Run as a program, this is `cinderhex` with dice that repeat."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

from game.net.invitation import read_invitation

DICE = 1  # the seed of every match, so that recorded commands stay legal


class Server:
    """Its figures come from /proc, and so need Linux."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._start(0)

    def _start(self, port: int) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, "serve", "--port", str(port)],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"CINDERHEX_HOME": str(self._home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout
        with self.process.stdout as said:
            self.invitation = read_invitation(said.readline())

    def kill_and_restart(self) -> None:
        self.close()
        self._start(self.invitation.port)

    def cpu_seconds(self) -> float:
        figures = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(figures[11]) + int(figures[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """Resident."""
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def megabytes_stored(self) -> float:
        return sum(path.stat().st_size for path in (self._home / "server").iterdir()) / 1e6

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


if __name__ == "__main__":
    from game.cli import main

    with patch("secrets.randbits", lambda _bits: DICE):
        sys.exit(main())
