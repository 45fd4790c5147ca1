"""From a picture file to its cells."""

import numpy as np

from mazemouse.core.errors import AmbiguousMazeError
from mazemouse.core.limits import Limit
from mazemouse.core.words import Location
from mazemouse.formats import chunk
from mazemouse.formats.dialects import OUR_PICTURE, PICTURE
from mazemouse.formats.hints import Hints
from mazemouse.formats.pictures.choice import choose
from mazemouse.formats.pictures.colours import inks
from mazemouse.formats.pictures.decode import decode, open_image
from mazemouse.formats.pictures.margin import with_blank_cells
from mazemouse.formats.pictures.marks import advice, with_colours_found
from mazemouse.formats.pictures.names import name_of
from mazemouse.formats.pictures.ours import OurPicture, carried_maze
from mazemouse.formats.pictures.tracing import Tracing
from mazemouse.formats.symbols import SymbolGrid


def read_picture(data: bytes, kind: str, hints: Hints, limit: Limit) -> tuple[SymbolGrid, Hints]:
    """The cells, and the hints with a location in place of each colour."""
    image = open_image(data, kind)
    maze = carried_maze(image, limit)
    if maze and kind == "GIF" and image.width * image.height < maze.walls.size:
        return chunk.as_symbols(maze), hints  # its frames show only some of the cells
    picture = decode(image)
    del image  # it may be very large
    if maze:
        ours = OurPicture(maze, picture)
        letters = ours.letters()
        if letters is not None:
            hints = with_colours_found(hints, ours.tracing(letters))
            return SymbolGrid(letters, OUR_PICTURE), hints
    tracing = choose(inks(picture, hints.wall), has_ends=bool(hints.starts and hints.exits))
    tracing = with_blank_cells(tracing, hints.starts + hints.exits)
    _doubt_ends_on_walls(hints, tracing)
    details = [f"{name_of(tracing.ink.wall)} walls"]
    symbols = tracing.walls.view(np.uint8)
    grid = SymbolGrid(symbols, PICTURE, details=details, advice=advice(tracing))
    return grid, with_colours_found(hints, tracing)


def _doubt_ends_on_walls(hints: Hints, tracing: Tracing) -> None:
    """A start on a wall may mean that wall and floor have been taken for each other."""
    rows, columns = tracing.walls.shape
    for place in hints.starts + hints.exits:
        if hints.wall or not isinstance(place, Location):
            continue
        if 0 <= place.row < rows and 0 <= place.column < columns and tracing.walls[place]:
            raise AmbiguousMazeError(
                f"{place} is on a wall, in a grid of {rows} x {columns} cells with "
                f"{name_of(tracing.ink.wall)} walls. They could be {name_of(tracing.ink.floor)}.",
                "wall",
            )
