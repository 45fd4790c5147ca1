"""PNG and SVG. Each carries its maze, so that it can be opened again."""

import io

from PIL.PngImagePlugin import PngInfo

from mazemouse.core.maze import Maze
from mazemouse.drawing import raster, vector
from mazemouse.engine.grid import Array
from mazemouse.formats import chunk

PIXELS = 1000


def png(maze: Maze, codes: Array, pixels: int = PIXELS) -> bytes:
    text, file = PngInfo(), io.BytesIO()
    text.add_text(chunk.KEYWORD, chunk.pack(maze))
    image = raster.picture(codes, raster.side_for(maze.size, pixels))
    image.save(file, "PNG", pnginfo=text, compress_level=1 if codes.size > 2**18 else 6)
    return file.getvalue()


def svg(maze: Maze, codes: Array) -> bytes:
    return vector.svg(codes, raster.side_for(maze.size, PIXELS), chunk.comment(maze)).encode()
