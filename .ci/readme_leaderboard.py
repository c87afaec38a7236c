"""Holds the README's leaderboard to the one that the published runs give. With --write, renews it."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
START, END = "<!-- leaderboard -->\n", "<!-- /leaderboard -->"


def main():
    command = [sys.executable, "-m", "pennybench", "leaderboard", "artifacts", "--brief", "--format=markdown"]
    tables = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    readme = ROOT / "README.md"
    before, _, rest = readme.read_text("utf-8").partition(START)
    shown, _, after = rest.partition(END)
    if "--write" in sys.argv:
        readme.write_text(before + START + tables + END + after, "utf-8", newline="\n")
    elif shown != tables:
        sys.exit("The README's leaderboard is not the generated one. Run `make leaderboard`.")


if __name__ == "__main__":
    main()
