"""Reads the code in a class's files, and the archives among them. Nothing is unpacked to disk."""

import ast
import io
import re
import struct
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import IO, NamedTuple

from mazemouse.checker.reading import Code, is_stub
from mazemouse.checker.submission import Submission
from mazemouse.core import progress
from mazemouse.core.errors import MazeError
from mazemouse.core.files import decode
from mazemouse.exercise.handins import source_of
from mazemouse.exercise.table import METHODS

MOST_FILES = 200_000
MOST_TEXT = 2**29
MOST_INNER_BYTES = 2**26  # of a student's own archive, both as it is and unpacked
MOST_INNER_FILES = 5000
MOST_NESTING = 2  # a student's zip, in a site's zip, in the teacher's folder
MOST_DEPTH = 40  # of folders
LONGEST_NAME = 255

# Teams keeps in `Working files` what was not handed in.
CLUTTER = re.compile(
    r"\..+|~\$.*|__MACOSX|__pycache__|venv|site-packages|node_modules|Thumbs\.db|desktop\.ini"
    r"|autograder\.zip|Working files"
)
CODE = re.compile(r"(?i)\.(py|pyw|ipynb)$")
MAYBE_CODE = re.compile(r"(?i)^[^.]*$|\.(py|pyw|ipynb|txt|text|(py|ipynb)\.(json|bak))\b[^.]*$")
ARCHIVE = re.compile(r"(?i)(?<=.)\.(zip|tar|tgz|(tar\.)?(gz|bz2|xz|zst)|7z|rar)$")
SEARCH = re.compile(
    rf"^[ \t]*(class \w+ ?\([^)\n]*StudentModel|def ({'|'.join(METHODS)}) ?\( ?self)", re.MULTILINE
)
GRADESCOPES_LIST = "submission_metadata.yml"
UTF8_FLAG = 0x800
UNICODE_PATH_FIELD = 0x7075

File = tuple[str, Callable[[], IO[bytes]]]
"""A path, with `/` between its folders, and a way to open it."""


class Upload(NamedTuple):
    path: str
    """Where the teacher will find it."""
    parts: tuple[str, ...]
    """Its folders and name, with an archive for a folder. A site's own names are taken off."""
    text: str = ""
    trouble: str = ""
    """Why it could not be read."""
    has_search: bool = False
    """Whether a search is written in it. An untouched starter has none."""
    is_code: bool = False
    is_old: bool = False
    """Whether the site has a newer attempt."""

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def author(self) -> str:
        return (self.is_code and Submission(self.name, self.text).author) or ""


def uploads_in(files: Iterable[File]) -> list[Upload]:
    """Sorted, so that the order in which files arrive decides nothing."""
    uploads: list[Upload] = []
    characters = 0
    for upload in _read_all(files, Upload("", ()), 0):
        uploads.append(upload)
        characters += len(upload.text)
        progress.report("Reading the class", 0)
        if len(uploads) > MOST_FILES or characters > MOST_TEXT:
            raise MazeError(
                f"This is too large for a class: the limit is {MOST_FILES:,} files, "
                f"with {MOST_TEXT:,} characters of code."
            )
    return sorted(uploads)


def files_in(stream: IO[bytes], is_a_students: bool = False) -> Iterator[File]:
    """The files in a zip or a tar."""
    size = 0
    try:
        for count, (name, length, opener) in enumerate(_members(stream), 1):
            size += length
            if is_a_students and (size > MOST_INNER_BYTES or count > MOST_INNER_FILES):
                raise MazeError(
                    f"The archive is too large: the limit is {MOST_INNER_FILES:,} files and "
                    f"{MOST_INNER_BYTES:,} bytes."
                )
            yield name, opener
    except MazeError:
        raise
    except Exception:  # each kind of compression has errors of its own
        raise MazeError("It is not a zip or a tar, or it is damaged or cut short.") from None


def _members(stream: IO[bytes]) -> Iterator[tuple[str, int, Callable[[], IO[bytes]]]]:
    is_zip = stream.read(2) == b"PK"
    stream.seek(0)
    if not is_zip:
        tar = tarfile.open(fileobj=stream)  # noqa: SIM115  The stream is its owner's to close.
        for entry in tar:
            if entry.isfile():
                yield entry.name, entry.size, partial(tar.fileobject, tar, entry)
        return
    archive = zipfile.ZipFile(stream)
    for member in archive.infolist():
        if _parts_of(name := _name_of(member)):
            yield name, member.file_size, partial(archive.open, member)


def _name_of(member: zipfile.ZipInfo) -> str:
    """A name as it was typed. `zipfile` takes an unmarked one for cp437, and macOS marks none."""
    if member.flag_bits & UTF8_FLAG:
        return member.orig_filename
    stored = member.orig_filename.encode("cp437")
    version_and_checksum = struct.pack("<BL", 1, zlib.crc32(stored))
    extra = io.BytesIO(member.extra)  # `zipfile` reads this field itself only from Python 3.12
    while len(header := extra.read(4)) == 4:
        kind, size = struct.unpack("<HH", header)
        field = extra.read(size)
        if kind == UNICODE_PATH_FIELD and field.startswith(version_and_checksum):
            stored = field.removeprefix(version_and_checksum)
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return member.orig_filename


def _parts_of(path: str) -> tuple[str, ...]:
    """Empty for a folder, and for clutter."""
    text = path.encode(errors="replace").decode()  # a name on Linux need not be text at all
    text = unicodedata.normalize("NFC", text)  # macOS spells é as two characters
    steps = re.split(r"[/\\]", text, maxsplit=MOST_DEPTH)
    parts = tuple(step[-LONGEST_NAME:] for step in steps if step not in ("", ".", ".."))
    return parts if steps[-1] and not any(map(CLUTTER.fullmatch, parts)) else ()


def _read_all(files: Iterable[File], folder: Upload, nesting: int) -> Iterator[Upload]:
    for name, opener in files:
        if parts := _parts_of(name):
            upload = Upload("/".join((folder.path, *parts)).lstrip("/"), folder.parts + parts)
            upload = upload._replace(is_code=bool(CODE.search(upload.name)))
            try:
                with opener() as stream:
                    found = _read(upload, stream, nesting)
            except MazeError as error:
                found = [upload._replace(trouble=str(error))]
            except Exception:  # likewise, and a password
                found = [upload._replace(trouble="It is damaged or locked.")]
            yield from found


def _read(upload: Upload, stream: IO[bytes], nesting: int) -> list[Upload]:
    """The upload with its text; or for an archive, the uploads inside it."""
    if ARCHIVE.search(upload.name) and nesting < MOST_NESTING:
        data = stream.read(MOST_INNER_BYTES + 1)
        if len(data) > MOST_INNER_BYTES:
            raise MazeError(f"The archive is too large: the limit is {MOST_INNER_BYTES:,} bytes.")
        folder = upload._replace(parts=(*upload.parts[:-1], ARCHIVE.sub("", upload.name)))
        inside = files_in(io.BytesIO(data), is_a_students=True)
        return list(_read_all(inside, folder, nesting + 1)) or [upload]
    if upload.name == GRADESCOPES_LIST:
        return [upload._replace(text=decode(stream.read(MOST_TEXT)))]
    if not MAYBE_CODE.search(upload.name):
        return [upload]
    upload = upload._replace(text=source_of(stream))
    if not SEARCH.search(upload.text):
        return [upload]
    return [upload._replace(is_code=True, has_search=not _is_a_starter(upload))]


def _is_a_starter(upload: Upload) -> bool:
    functions = Code(Submission(upload.name, upload.text)).find(ast.FunctionDef)
    return bool(functions) and all(map(is_stub, functions))
