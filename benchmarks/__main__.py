"""Runs each part in a process of its own, so that none inherits another's memory."""

import argparse
import os
import platform
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.tables import print_table

PARTS = [
    "routes",
    "scripts",
    "making",
    "library",
    "window",
    "web",
    "checking",
    "lab",
    "grading",
    "desk",
    "waits",
    "scale",
]

parser = argparse.ArgumentParser(prog="scripts/benchmark")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; all if none")
parser.add_argument("--map", type=Path, action="append", default=[], help="a Moving AI .map to add")
parser.add_argument(
    "--long", action="store_true", help="also grade large classes, which takes minutes"
)
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"there is no part {unknown.pop()!r}")

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
system = platform.system(), platform.machine()
print(*system, f"with {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
    for part in options.parts or PARTS:
        pool.submit(print_table, part, options).result()
