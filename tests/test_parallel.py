import subprocess
import sys

import pytest

# In a process of its own, since the test runner's threads would rule out a fork.
SCRIPT = """
import os
from pennybench.parallel import parallel_map

results = parallel_map(lambda n: (n * n, os.getpid()), range(101))
assert [square for square, _ in results] == [n * n for n in range(101)]
print(len({process for _, process in results}))
for bad in (10, 90):
    try:
        parallel_map(lambda n: 1 / (n - bad), range(101))
    except ZeroDivisionError:
        print("raised")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_two_processes_give_the_results_in_order_and_either_halfs_error_once():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["2", "raised", "raised"], "")
