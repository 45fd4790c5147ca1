"""Keeps each kernel's machine code in the user's cache, so that it runs without Numba.

Numba takes half a second to import, and is needed only to make the code. A file's name stands for
all that went into it, and its first bytes are a seal over its name, its code and the processor.
Both use the hash that Python uses for its own cached code.
"""

import os
import platform
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import source_hash
from pathlib import Path
from threading import Lock
from types import FunctionType
from typing import Any

import llvmlite

from mazemouse.core.cache import cache_folder
from mazemouse.core.errors import MazeError
from mazemouse.core.files import write
from mazemouse.engine.calls import Signature
from mazemouse.engine.kernel import Kernel

SEAL_LENGTH = len(source_hash(b""))
_lock = Lock()
_was_forked_at_work = False


def _after_fork() -> None:
    """A child has only the thread that forked. The locks that another held are never let go."""
    global _was_forked_at_work
    _was_forked_at_work = _lock.locked()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


@cache
def entry_of(function: Kernel, signature: Signature, may_compile: bool) -> Any:
    """The kernel as a function of a `Call`'s addresses, or None if it must be interpreted."""
    try:
        if _was_forked_at_work:
            raise RuntimeError("this process was forked while another thread was compiling")
        with _lock:
            return _load(function, signature, may_compile)
    except Exception as error:  # whatever the cause, the interpreter gives the same result
        slow = f"mazemouse cannot run {function.__name__} as machine code, and will be slower"
        warnings.warn(f"{slow}: {error}", RuntimeWarning, stacklevel=1)
        return None


def _load(function: Kernel, signature: Signature, may_compile: bool) -> Any:
    path = _path_of(function, signature)
    if not may_compile and not os.access(path, os.R_OK):  # LLVM need not be loaded
        return None
    from mazemouse.engine.linker import link

    code = _read(path)
    if code is None and may_compile:
        from mazemouse.engine.compiler import object_code

        code = object_code(function, signature)
        _keep(path, code)
    return link(code) if code else None


def _read(path: Path) -> bytes | None:
    """The file's code, unless it is missing, damaged, or another kernel's or processor's."""
    try:
        contents = path.read_bytes()
    except OSError:
        return None
    seal = contents[:SEAL_LENGTH]
    code = contents[SEAL_LENGTH:]
    return code if seal == _seal(path, code) else None


def _keep(path: Path, code: bytes) -> None:
    with suppress(OSError, MazeError):  # with nowhere to keep it, each process makes its own
        path.parent.mkdir(parents=True, exist_ok=True)
        write(path, _seal(path, code) + code)


def _seal(path: Path, code: bytes) -> bytes:
    from mazemouse.engine.linker import FEATURES, PROCESSOR

    return source_hash(f"{path.name} {PROCESSOR} {FEATURES}".encode() + code)


def _path_of(function: Kernel, signature: Signature) -> Path:
    """After an edit or an upgrade the name is new, so old machine code is never run."""
    recipe = repr((_tools(), signature, *_ingredients(function)))
    digest = source_hash(recipe.encode())
    folder = cache_folder() / "machine-code"
    return folder / f"{function.__name__}-{digest.hex()}.bin"


@cache
def _tools() -> tuple[object, ...]:
    """What makes the code."""
    compiler = Path(__file__).with_name("compiler.py").read_bytes()
    linker = Path(__file__).with_name("linker.py").read_bytes()
    ours = source_hash(compiler + linker)
    return sys.version, sys.platform, platform.machine(), llvmlite.__version__, ours


def _ingredients(value: Any) -> Iterator[object]:
    """A function's bytecode, with the constants and functions that it uses, at any depth."""
    if not isinstance(value, FunctionType):
        yield value
        return
    code = value.__code__
    yield code.co_code, code.co_consts, code.co_names, value.__defaults__
    for name in code.co_names:
        yield from _ingredients(value.__globals__.get(name))
    for cell in value.__closure__ or ():
        yield from _ingredients(cell.cell_contents)
