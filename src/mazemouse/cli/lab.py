"""`lab`."""

from pathlib import Path

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core import limits
from mazemouse.core.errors import MazeError

MOST_TEXT_BYTES = 2**20


@click.command()
@o.output("OUT.html", "The page to write.", default="lab.html", show_default=True)
@click.option("--exercise", type=o.EXERCISE, multiple=True, help="Offer this one. Without it, all.")
@o.value("--maze", "FILE", "A maze of your own to add.", type=o.PATH, multiple=True)
@o.value("--instructions", "FILE", "Your own plain text, for the Task tab.", type=o.PATH)
@o.reading
def lab(
    output: Path,
    exercise: tuple[str, ...],
    maze: tuple[Path, ...],
    instructions: Path | None,
    wall: str | None,
    start: str | None,
    exit: tuple[str, ...],
) -> None:
    """Make one web page in which students write, watch and check the search.

    They need only a browser. The first time, this downloads about 15 MB.
    --exercise and --maze may be repeated.

    \b
    Example:
      mazemouse lab --exercise stack --exercise queue -o lab.html
    """
    from mazemouse.core.files import write
    from mazemouse.core.targets import check_target
    from mazemouse.lab.facts import lab_facts
    from mazemouse.lab.page import LAB, lab_page

    if output.suffix.lower() not in (".html", ".htm"):
        raise MazeError(f"The lab is a web page: end the name {output.name} in .html.")
    check_target(output, LAB)
    text = _text_of(instructions) if instructions else ""
    mazes = []
    for file in maze:
        with o.naming(file):
            reading = o.read(file, wall, start, exit, limits.STUDENTS_CODE)
        o.tell(f"{file}: {reading.how}")
        mazes.append((file.stem, reading.maze))
    with progress_bar():
        write(output, lab_page(lab_facts(list(exercise), mazes, text)))
    o.tell(f"Wrote {output}. Attach it to the assignment: students open it in a browser.")


def _text_of(file: Path) -> str:
    from mazemouse.core.files import decode, explaining

    with explaining("read", file), file.open("rb") as stream, o.naming(file):
        text = decode(stream.read(MOST_TEXT_BYTES))
    if text.startswith("{\\rtf"):  # which is what TextEdit saves
        raise MazeError(f"{file} is rich text. Save it as plain text.")
    if not text.strip():
        raise MazeError(f"{file} is empty.")
    return text
