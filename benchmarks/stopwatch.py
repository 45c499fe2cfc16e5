"""Runs a command, and writes its seconds and peak megabytes to a file.

A child's peak memory starts at that of its parent, so the parent has to be a process as small as this one.
"""

import os
import sys
import time

file, *command = sys.argv[1:]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
seconds = time.perf_counter() - start
with open(file, "w") as out:  # noqa: PTH123
    out.write(f"{seconds} {usage.ru_maxrss * (1 if sys.platform == 'darwin' else 1024) / 1e6}")
sys.exit(os.waitstatus_to_exitcode(status))
