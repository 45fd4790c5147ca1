"""Turns a kernel into machine code. This is the only module that imports Numba."""

import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from types import FunctionType
from typing import Any

import numba
from numba.extending import register_jitable

Function = Callable[..., Any]
_PACKAGE = Path(__file__).parent.parent
_registered: set[Function] = set()
_lock = Lock()


def compile_kernel(function: Function, marked: list[tuple[Function, bool]]) -> Function:
    with _lock:
        for helper, makes_arrays in marked:
            if helper not in _registered:
                _registered.add(helper)
                # Without `_nrt`, no step pays for counting references to its arrays.
                register_jitable(_nrt=makes_arrays, forceinline=True, error_model="numpy")(helper)
    machine_code = numba.njit(nogil=True, error_model="numpy")(_renamed(function))
    try:
        machine_code.enable_caching()
    except RuntimeError:  # no folder can be written: compile in every process
        return machine_code  # type: ignore[no-any-return]

    def call(*arguments: Any) -> Any:
        try:
            return machine_code(*arguments)
        except OSError:  # the disk is full, but Numba has the code in memory by now
            return machine_code(*arguments)

    return call


def _renamed(function: Function) -> Function:
    """A copy named after all the source that can go into it.

    Numba names its cache file after the function, and watches only the function's own file. With
    this name an edit or an upgrade never runs old machine code, and no two kernels share a file.
    """
    parts = _parts(function)
    folders = {_PACKAGE / "engine", *(Path(inspect.getfile(part)).parent for part in parts)}
    digest = hashlib.sha256(repr([(p.__module__, p.__qualname__) for p in parts]).encode())
    for file in sorted(file for folder in folders for file in folder.glob("*.py")):
        digest.update(file.read_bytes())
    copy = FunctionType(function.__code__, function.__globals__, closure=function.__closure__)
    copy.__qualname__ = f"{function.__name__}_{digest.hexdigest()[:16]}"
    return copy


def _parts(function: Function) -> list[Function]:
    """The function, and those that it uses, at any depth."""
    known = inspect.getclosurevars(function)
    used = [value for _, value in sorted({**known.globals, **known.nonlocals}.items())]
    return [function, *(part for f in used if inspect.isfunction(f) for part in _parts(f))]
