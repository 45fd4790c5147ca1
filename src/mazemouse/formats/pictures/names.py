"""Colours by their everyday names, so that `--start red` finds whichever red was used."""

import colorsys

import numpy as np
from PIL import ImageColor

from mazemouse.formats.pictures.decode import Mask, Numbers, Picture

HUES = {
    15: "red",
    45: "orange",
    70: "yellow",
    165: "green",
    195: "cyan",
    258: "blue",
    315: "purple",
    345: "pink",
    360: "red",
}
"""The hue, in degrees, at which each name ends."""
NEAR_COLOUR = 90
"""How far a colour may be from the one that was asked for, if none has its name."""

# Saturations and values, from 0 to 1.
WASHED_OUT = 0.2  # ivory is white
DIM = 0.12  # and the darkest navy is black
BLACK = 0.3  # so is #444444
WHITE = 0.85  # #d8d8d8 is grey, and #e0e0e0 is white
BROWN = 0.65  # CSS's saddlebrown is a dark orange
PINK = 0.45  # and its pink is a pale red


def name_of(colour: Numbers) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*(colour / 255))
    if saturation < WASHED_OUT or saturation * value < DIM:
        if value < BLACK:
            return "black"
        return "white" if value > WHITE else "grey"
    name = next(name for end, name in HUES.items() if 360 * hue <= end)
    if name == "orange" and value < BROWN:
        return "brown"
    if name == "red" and saturation < PINK:
        return "pink"
    return name


def colour_named(name: str) -> Numbers | None:
    """Any name or code that CSS knows."""
    try:
        return np.array(ImageColor.getrgb(name.strip())[:3], float)
    except ValueError:
        return None


def which_are(colours: Numbers, asked: Numbers) -> Mask:
    """Those of some colours that go by the name of the one asked for, or else are near it."""
    name = name_of(asked)
    same_name = np.array([name_of(colour) == name for colour in colours], bool)
    is_near: Mask = np.linalg.norm(colours - asked, axis=1) < NEAR_COLOUR
    return same_name if same_name.any() else is_near


def names_in(picture: Picture, entries: Mask) -> list[str]:
    """The names of some of the palette, the commonest first."""
    used = np.flatnonzero(entries & (picture.counts > 0))
    commonest_first = used[np.argsort(-picture.counts[used])]
    return list(dict.fromkeys(name_of(colour) for colour in picture.palette[commonest_first]))
