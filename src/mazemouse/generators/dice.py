"""Random numbers that a seed fixes for ever.

NumPy promises never to change PCG64's raw stream. Its `Generator` methods carry no such promise.
"""

from numbers import Integral
from typing import Any

import numpy as np

from mazemouse.core.errors import MazeError
from mazemouse.engine.grid import Array
from mazemouse.engine.kernel import kernel


def settle_seed(seed: int | None) -> int:
    """The given seed, checked, or a fresh one that is short enough to copy from a screen."""
    if seed is None:
        return int(np.random.PCG64().random_raw()) % 1_000_000_000
    if not isinstance(seed, Integral) or seed < 0:
        raise MazeError(f"The seed must be a whole number from 0 up, not {seed!r}.")
    return int(seed)


def words(seed: int, first: int, count: int) -> Array:
    """Part of the seed's stream of 64-bit words, little-endian on every machine."""
    stream = np.random.PCG64(seed)
    stream.advance(first)
    return stream.random_raw(count).astype("<u8", copy=False)


def dice(seed: int, first: int, count: int) -> Array:
    """Part of the same stream, cut into 32-bit numbers. Each one is a *die*."""
    first_word, skipped = divmod(first, 2)
    halves = words(seed, first_word, count // 2 + 1).view("<u4")
    return halves[skipped : skipped + count]


@kernel
def choose(die: Any, choices: int) -> Any:
    """A number from 0 to `choices` - 1, for a die or for each in an array of them."""
    return (die * choices) >> 32


@kernel
def reroll(die: int, choices: int) -> int:
    """What is left of a die's randomness after `choose`, as a new die."""
    return (die * choices) & 0xFFFFFFFF
