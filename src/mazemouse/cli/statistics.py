"""`trials`."""

import json
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError

if TYPE_CHECKING:
    from mazemouse.generators.trials import Summary

MOST_SHARES = 1001


@click.command()
@o.value("--count", "N", "Mazes for each row of the table.", default=10_000)
@o.value("--size", "N|RxC", "20 or 15x40. May repeat.", multiple=True, default=["20"])
@o.value("--walls", "SHARE", "A share, or FROM:TO:STEP.", default="0.4")
@o.seed
@o.value("--plot", "FILE", "Draw the curves: .png, .svg or .pdf.", type=o.PATH)
@o.as_json
def trials(
    count: int,
    size: tuple[str, ...],
    walls: str,
    seed: int | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Search many random mazes: how often is there a way out?

    \b
    Examples:
      mazemouse trials --count 100000
      mazemouse trials --count 500 --size 20 --size 80 --walls 0.3:0.5:0.02 --plot curves.png
    """
    from mazemouse.core.targets import check_target
    from mazemouse.exports import plot as plotting
    from mazemouse.generators import trials as many
    from mazemouse.generators.dice import settle_seed
    from mazemouse.generators.options import settle_size, settle_walls

    sizes = [settle_size(o.size_of(text)) for text in size]
    shares = [settle_walls(share) for share in _shares(walls)]
    seed = settle_seed(seed)
    if plot:
        plotting.format_of(plot)
        check_target(plot, plotting.PLOT)
    with progress_bar():
        rows = [many.trials(count, each, share, seed) for each, share in product(sizes, shares)]
    if as_json:
        facts = [{**row._asdict(), "interval": row.interval} for row in rows]
        print(json.dumps({"seed": seed, "rows": facts}))
    else:
        _print_table(rows)
        o.tell(f"seed {seed}")
    if plot:
        plotting.plot(rows, plot)


def _print_table(rows: list["Summary"]) -> None:
    print(
        f"{'size':>13} {'walls':>6} {'mazes':>11} {'way out':>8} {'95% interval':>17} "
        f"{'mean steps':>12}"
    )
    for row in rows:
        size = " x ".join(map(str, row.size))
        low, high = row.interval
        interval = f"{low:.1%} to {high:.1%}"
        print(
            f"{size:>13} {row.walls:6.1%} {row.count:11,} {row.solvable:8.1%} "
            f"{interval:>17} {row.mean_steps:12,.1f}"
        )


def _shares(text: str) -> list[float]:
    parts = list(map(o.share_of, text.split(":")))
    if len(parts) == 1:
        return parts
    if len(parts) != 3 or not (parts[0] <= parts[1] and parts[2] > 0):
        raise MazeError(
            f"A range of walls is FROM:TO:STEP, rising, such as 0.3:0.5:0.02; not {text!r}."
        )
    first, last, step = parts
    steps = (last - first) / step + 1e-9  # so that rounding cannot lose the last share
    if not steps < MOST_SHARES:
        raise MazeError(f"The range {text} has too many steps: the limit is {MOST_SHARES:,}.")
    return [round(first + number * step, 10) for number in range(int(steps) + 1)]
