"""Our own pictures carry their maze. This compares it with the pixels, which may be painted over.

The colours are part of the format: every picture that has been saved must go on opening.
"""

import numpy as np
from PIL import Image

from mazemouse.core.errors import MazeError
from mazemouse.core.limits import Limit
from mazemouse.core.maze import Maze, letter
from mazemouse.core.words import Cell, Location
from mazemouse.formats import chunk
from mazemouse.formats.pictures.colours import SAME_COLOUR, Ink
from mazemouse.formats.pictures.decode import Mask, Picture, Shades
from mazemouse.formats.pictures.tracing import Tracing

FLOOR = 255, 243, 211
WALL = 89, 51, 1
EXIT = 230, 25, 30
FUR = (128, 128, 128), (147, 147, 147)
SEARCHED = (34, 150, 62), (190, 222, 170), (255, 205, 84)
DARKEST_FLOOR = 110  # our wall's red is less, and the mouse's fur has more
WHITEST_INK = 215  # white paint has more of each colour, and a track has less

# Shares of a cell, out of 255.
MOST = 127
SOME = 20  # the mouse and a track cover more than this
TRACE = 4  # a stroke of a pen covers more than this


def carried_maze(image: Image.Image, limit: Limit) -> Maze | None:
    if chunk.KEYWORD in image.info:
        return chunk.unpack(image.info[chunk.KEYWORD], limit)
    if image.format == "GIF":
        comment = image.info.get("comment", b"")
        maze = chunk.in_comment(comment, limit)
        if maze is None and comment.startswith(f"<!-- {chunk.KEYWORD}".encode()):
            raise MazeError("This animation shows only some of its maze's cells. Export a PNG.")
        return maze
    return None


class OurPicture:
    def __init__(self, maze: Maze, picture: Picture) -> None:
        self._maze = maze
        self._picture = picture
        rows, columns = maze.size
        self._side = picture.image.height // rows
        self._is_resized = picture.image.size != (columns * self._side, rows * self._side)

    def letters(self) -> Shades | None:
        """The maze's classic letters, as it looks now. None if it has been cropped or the like."""
        maze = self._maze
        letters = maze.letters()
        is_dark = self._picture.palette.max(axis=1) <= DARKEST_FLOOR
        dark = self._shares(is_dark)
        looks_wall = dark > MOST
        if (self._is_resized or self._side == 1) and np.array_equal(looks_wall, maze.walls):
            return letters
        if self._is_resized:
            return None

        is_white = self._picture.palette.min(axis=1) > WHITEST_INK
        pale = self._shares(self._near(FLOOR) | is_white)
        built = looks_wall & ~maze.walls
        erased = maze.walls & (pale > MOST)
        if built.any() and self._is_being_carved(built, erased):
            return letters
        self._refuse_doubts(dark, pale, built, erased)
        letters[built] = letter(Cell.WALL)
        letters[erased] = letter(Cell.PATH)
        self._drop_erased_exits(letters, pale)
        return letters

    def tracing(self, letters: Shades) -> Tracing:
        rows, columns = letters.shape
        image = self._picture.image
        ink = Ink(self._picture, np.array(FLOOR, float), np.array(WALL, float), None)
        down = np.linspace(0, image.height, rows + 1)
        across = np.linspace(0, image.width, columns + 1)
        return Tracing(letters == letter(Cell.WALL), ink, down, across)

    def _near(self, *colours: tuple[int, int, int]) -> Mask:
        distances = [self._picture.distances(colour) for colour in colours]
        is_near: Mask = np.min(distances, axis=0) < SAME_COLOUR
        return is_near

    def _shares(self, entries: Mask) -> Shades:
        """How much of each cell has these colours."""
        marked = self._picture.image.point(np.where(entries, 255, 0).tolist())
        if self._is_resized:
            return np.asarray(marked.resize(self._maze.size[::-1], Image.Resampling.BOX))
        return np.asarray(marked.reduce(self._side) if self._side > 1 else marked)

    def _is_being_carved(self, built: Mask, erased: Mask) -> bool:
        """A generator at work has walls yet to take down, and no exit."""
        is_ours = self._shares(self._near(WALL)) > MOST
        has_exit = (self._shares(self._near(EXIT)) > SOME).any()
        return bool(is_ours[built].all() and not has_exit and not erased.any())

    def _refuse_doubts(self, dark: Shades, pale: Shades, built: Mask, erased: Mask) -> None:
        walls = self._maze.walls
        is_mouse = self._shares(self._near(*FUR)) > SOME
        # A student's search can leave tracks on a wall.
        is_searched = is_mouse | (self._shares(self._near(*SEARCHED, EXIT)) > SOME)
        inked_in = built | ((dark > MOST) & (self._shares(self._near(WALL)) < SOME))
        half_built = ~walls & ~built & ~is_mouse & (dark > TRACE) & ~_beside(inked_in)
        half_erased = walls & ~erased & ~is_searched & (pale > SOME) & ~_beside(erased)
        covered = walls & ~erased & ~is_searched & (dark < SOME)
        doubts = np.argwhere(half_built | half_erased | covered)
        if len(doubts):
            raise MazeError(
                f"The picture has been painted over, and {Location(*doubts[0].tolist())} is now "
                "neither wall nor floor. Fill whole cells: black for a wall, white for floor."
            )

    def _drop_erased_exits(self, letters: Shades, pale: Shades) -> None:
        """The mouse may have left the start, but an exit is always on show or under the mouse."""
        is_shown = self._shares(self._near(EXIT, *FUR, *SEARCHED)) > SOME
        for exit in self._maze.exits:
            if pale[exit] > MOST and not is_shown[exit]:
                letters[exit] = letter(Cell.PATH)


def _beside(cells: Mask) -> Mask:
    """The cells that a brush on these could have spilled into."""
    padded = np.pad(cells, 1)
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]
