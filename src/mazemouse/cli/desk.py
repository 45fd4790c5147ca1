"""`desk`."""

from pathlib import Path

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError


@click.command()
@o.output("OUT.html", "The page to write.", default="desk.html", show_default=True)
def desk(output: Path) -> None:
    """Make one web page in which a teacher shows, sets and grades the unit.

    It needs only a browser. The first time, this downloads about 15 MB.

    \b
    Example:
      mazemouse desk -o desk.html
    """
    from mazemouse.core.files import write
    from mazemouse.core.targets import check_target
    from mazemouse.desk.page import DESK, desk_page

    if output.suffix.lower() not in (".html", ".htm"):
        raise MazeError(f"The desk is a web page: end the name {output.name} in .html.")
    check_target(output, DESK)
    with progress_bar():
        write(output, desk_page())
    o.tell(f"Wrote {output}. Open it in a browser.")
