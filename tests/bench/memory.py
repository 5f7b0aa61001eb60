"""The peak memory of the whole `maze-lab solve --answers` process.

A child's peak memory starts from its parent's, so this part must stay small: it imports no scipy.
"""

import os
import subprocess
import sys
from pathlib import Path

from measure import FAMILIES, files, report


def solve(command: str, file: Path) -> tuple[int, int]:
    """The coins that the command prints, and its peak resident bytes."""
    with subprocess.Popen([command, "solve", "--answers", file], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        printed = child.stdout.read()
        _, _, usage = os.wait4(child.pid, 0)
    return int(printed), usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def main(command: str) -> None:
    for family in FAMILIES:
        coins, peak = solve(command, *files(family, 4001))
        report("memory", family, 4001, peak / 4001**2, [[coins]])


if __name__ == "__main__":
    main(sys.argv[1])
