"""Reading text, and writing files whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from mazemouse.core.errors import MazeError

ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252", "cp437"]


def decode(data: bytes | bytearray) -> str:
    from charset_normalizer import from_bytes

    # A maze is not prose: no amount of punctuation may count against an encoding.
    text = from_bytes(data, threshold=float("inf"), cp_isolation=ENCODINGS).best()
    if text is None or "\0" in str(text):
        raise MazeError("This is a binary file, not text.")
    return str(text)


@contextmanager
def explaining(action: str, path: object) -> Iterator[None]:
    """Turn the system's refusal into a message that names the file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MazeError(f"Cannot {action} {path}: {error.strerror or error}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside the file, then swap: after any failure the old file is still whole."""
    with explaining("write", path):
        if path.exists() and not path.is_file():  # a device or a pipe must not be swapped out
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        draft = target.with_name(f".mazemouse-{os.urandom(4).hex()}.part")
        try:
            with draft.open("xb") as stream:
                yield stream
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write(path: Path, data: bytes | memoryview | str) -> None:
    with replacing(path) as stream:
        stream.write(data.encode(errors="replace") if isinstance(data, str) else data)
