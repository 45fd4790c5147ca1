"""A process interprets its kernels until machine code would pay, or if none can be had."""

from importlib.util import find_spec
from time import perf_counter
from typing import Any, ClassVar

import numpy as np

from mazemouse.engine.calls import Call
from mazemouse.engine.kernel import Kernel

LOAD_AFTER = 0.002
"""Seconds spent in kernels after which machine code is loaded, if it is in the cache."""

COMPILE_AFTER = 0.25
"""Seconds spent in kernels after which it is made, if it is not."""

SECONDS_A_STEP = 1e-6

HAS_NUMBA = find_spec("numba") is not None and find_spec("llvmlite") is not None
"""There are no wheels of them for some systems, and none for the browser."""


class Engine:
    """Decides, for the whole process, whether kernels are interpreted or compiled."""

    spent: ClassVar[float] = 0.0

    @classmethod
    def expect(cls, steps: int) -> None:
        """Count work that is still to come as if it had been interpreted already."""
        cls.spent = max(cls.spent, steps * SECONDS_A_STEP)

    @classmethod
    def loads(cls) -> bool:
        return cls.spent >= LOAD_AFTER and HAS_NUMBA

    @classmethod
    def compiles(cls) -> bool:
        return cls.spent >= COMPILE_AFTER and HAS_NUMBA

    @classmethod
    def compiled(cls, function: Kernel, *arguments: Any, returns: Any = None) -> Call | None:
        """A call of the kernel's machine code, ready to make, or None if it is to be interpreted.

        `returns` is an example of the result: a whole number, or tuples of them.
        """
        if not cls.loads():
            return None
        from mazemouse.engine.machine_code import entry_of

        call = Call(arguments, returns)
        call.entry = entry_of(function, call.signature, cls.compiles())
        return call if call.entry else None

    @classmethod
    def call(cls, function: Kernel, *arguments: Any, returns: Any = None) -> Any:
        compiled = cls.compiled(function, *arguments, returns=returns)
        began = perf_counter()
        result = compiled.result() if compiled else function(*interpretable(arguments))
        cls.spent += perf_counter() - began
        return result


def interpretable(value: Any) -> Any:
    """Memoryviews index three times as fast as arrays, and give Python's own integers."""
    if isinstance(value, tuple):
        return tuple(map(interpretable, value))
    return value.data if isinstance(value, np.ndarray) else value
