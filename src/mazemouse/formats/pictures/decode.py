"""A picture file as at most 256 colours, the right way up, lying on paper."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib import import_module
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from mazemouse.core import limits
from mazemouse.core.errors import MazeError

Mask: TypeAlias = NDArray[np.bool_]
Shades: TypeAlias = NDArray[np.uint8]
Numbers: TypeAlias = NDArray[Any]

# Not `Image.open`: its limit on pixels is a global setting, and is below that of published mazes.
PLUGINS = {"PNG": "Png", "GIF": "Gif", "JPEG": "Jpeg", "BMP": "Bmp", "WEBP": "WebP"}
DAMAGE = EOFError, OSError, SyntaxError, ValueError, struct.error, Image.DecompressionBombError
LIGHT = 200  # of 255: a lighter line would not show on white paper
NEARLY_ALL = 0.9  # of what is drawn: light walls may have a dark mark or two
PNG_DEPTH = 24  # where in a PNG file its bits per sample are


class Picture:
    """A question about colours is answered for the palette, then looked up for each pixel."""

    def __init__(self, image: Image.Image, is_on_black: bool, is_lossy: bool) -> None:
        self._pixels, self.palette = _indexed(image)
        self.image = Image.frombuffer("L", image.size, self._pixels)
        """Each pixel is an index into `palette`."""
        self.indexes = self._as_rows(self._pixels)
        self.is_on_black = is_on_black
        """Whether it was drawn in light colours on nothing, and so was laid on black paper."""
        self.is_lossy = is_lossy

    @cached_property
    def counts(self) -> Numbers:
        return np.array(self.image.histogram())

    def count(self, entries: Mask) -> int:
        return int(self.counts[entries].sum()) if entries.any() else 0

    def look_up(self, table: Numbers) -> Shades:
        return self._as_rows(self._pixels.translate(table.astype(np.uint8).tobytes()))

    def where(self, entries: Mask) -> Mask:
        if not entries[1:].any():  # as in black and white, where comparing is much faster
            return self.indexes < int(entries[0])
        return self.look_up(entries).view(np.bool_)

    def distances(self, colour: Numbers | tuple[int, int, int]) -> Numbers:
        """From each colour of the palette to this one."""
        distances: Numbers = np.linalg.norm(self.palette - colour, axis=1)
        return distances

    def _as_rows(self, pixels: bytes) -> Shades:
        return np.frombuffer(pixels, np.uint8).reshape(self.image.height, self.image.width)


def open_image(data: bytes, kind: str) -> Image.Image:
    """Reads only the header."""
    plugin = import_module(f"PIL.{PLUGINS[kind]}ImagePlugin")
    with _decoding():
        image: Image.Image = getattr(plugin, f"{PLUGINS[kind]}ImageFile")(io.BytesIO(data))
    if kind == "PNG" and image.mode == "RGB" and data[PNG_DEPTH] == 16:
        _narrow_transparent_colour(image)
    return image


def _narrow_transparent_colour(image: Image.Image) -> None:
    """Pillow keeps 8 bits of each pixel's 16, but all 16 of the colour that is transparent."""
    if colour := image.info.get("transparency"):
        image.info["transparency"] = tuple(part >> 8 for part in colour)


def decode(image: Image.Image) -> Picture:
    limits.PIXELS.check(image.height, image.width)
    is_lossy = image.format == "JPEG"
    with _decoding():
        image.load()
        if ExifTags.Base.Orientation in image.getexif():
            from PIL import ImageOps

            ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):
            image = _in_eight_bits(image)
        is_on_black = False
        if image.has_transparency_data:
            image = image.convert("RGBA")
            is_on_black = _is_all_light(image)
            paper = Image.new("RGB", image.size, "black" if is_on_black else "white")
            paper.paste(image, mask=image)
            image = paper
        return Picture(image, is_on_black, is_lossy)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise MazeError(f"The picture is damaged ({error}).") from None


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """`convert` would clip 16 bits, and not scale them."""
    values = np.asarray(image)
    scaled = values >> 8 if values.max() > 255 else values
    grey = Image.fromarray(scaled.astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(values != image.info["transparency"]))
    return grey


def _is_all_light(image: Image.Image) -> bool:
    """Whether white paper would hide what is drawn."""
    opaque = image.getchannel("A").point(lambda alpha: 255 if alpha >= 128 else 0)
    shades = image.convert("L").histogram(opaque)
    drawn = sum(shades)
    return drawn < image.width * image.height and sum(shades[LIGHT:]) > NEARLY_ALL * drawn


def _indexed(image: Image.Image) -> tuple[bytes, Numbers]:
    """A byte for each pixel, and the colours that those stand for."""
    if image.mode == "1":
        palette = np.full((256, 3), 255.0)
        palette[0] = 0
        return image.tobytes("raw", "L"), palette
    if image.mode == "L":
        return image.tobytes(), np.arange(256.0).repeat(3).reshape(256, 3)
    if image.mode != "P":
        image = image.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
    colours = np.array(image.getpalette() or [0, 0, 0], float).reshape(-1, 3)
    return image.tobytes(), np.resize(colours, (256, 3))
