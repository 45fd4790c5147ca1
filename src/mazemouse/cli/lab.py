"""`lab`."""

from pathlib import Path

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError
from mazemouse.exercise.names import NAMES

EXERCISE = click.Choice(NAMES, case_sensitive=False)


@click.command()
@o.output("OUT.html", "The page to write.", default="lab.html", show_default=True)
@click.option("--exercise", type=EXERCISE, help="Offer only this one. Without it, all.")
def lab(output: Path, exercise: str | None) -> None:
    """Make one web page in which students write, watch and check the search.

    They need only a browser. The first time, this downloads about 15 MB.

    \b
    Example:
      mazemouse lab --exercise stack -o lab.html
    """
    from mazemouse.core.files import write
    from mazemouse.core.targets import check_target
    from mazemouse.lab.facts import lab_facts
    from mazemouse.lab.page import LAB, lab_page

    if output.suffix.lower() not in (".html", ".htm"):
        raise MazeError(f"The lab is a web page: end the name {output.name} in .html.")
    check_target(output, LAB)
    with progress_bar():
        write(output, lab_page(lab_facts([exercise] if exercise else [], [], "")))
    o.tell(f"Wrote {output}. Attach it to the assignment: students open it in a browser.")
