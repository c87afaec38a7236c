"""Runs a command and prints its wall seconds, CPU seconds and peak bytes.

It is a small process of its own because a child's peak memory starts at its parent's.
"""

import resource
import subprocess
import sys
import time

started = time.perf_counter()
exit_code = subprocess.call(sys.argv[1:], stdout=sys.stderr)
wall = time.perf_counter() - started
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(wall, used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(exit_code)
