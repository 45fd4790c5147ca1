"""Prints a part's table as Markdown. A part has a TITLE, COLUMNS and `rows`."""

from importlib import import_module


def print_table(part, options):
    module = import_module(f"benchmarks.{part}")
    print(
        f"\n## {module.TITLE}\n\n| {' | '.join(module.COLUMNS)} |\n|{'---|' * len(module.COLUMNS)}"
    )
    for row in module.rows(options):
        print(f"| {' | '.join(row)} |", flush=True)
