"""Prints each part's table as Markdown."""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path

PARTS = ["routes", "making", "library", "window", "checking", "waits", "scale"]

parser = argparse.ArgumentParser(prog="scripts/benchmark")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; all if none")
parser.add_argument("--map", type=Path, action="append", default=[], help="a Moving AI .map to add")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"there is no part {unknown.pop()!r}")

print(
    f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python "
    f"{platform.python_version()}"
)
for part in options.parts or PARTS:
    module = import_module(f"benchmarks.{part}")
    print(
        f"\n## {module.TITLE}\n\n| {' | '.join(module.COLUMNS)} |\n|{'---|' * len(module.COLUMNS)}"
    )
    for row in module.rows(options):
        print(f"| {' | '.join(row)} |", flush=True)
