"""The toy product as a program: JSON on standard input, and the answer on standard output.

pennybench run-provider --out=runs/command --provider=command --command='python examples/command.py'
"""

import json
import sys

from assistant import answer

print(answer(json.load(sys.stdin)))
