"""Reads a class from the disk, and writes its results there.

The folder of results holds one whole run at a time, beside any files of the teacher's.
"""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO

from mazemouse.core.errors import MazeError
from mazemouse.core.files import draft_for, explaining
from mazemouse.core.targets import FileKind, check_target
from mazemouse.grading.documents import CLASS_PAGE, GRADES, IMPORT, RETURN, fingerprint, sealed
from mazemouse.grading.marks import FEEDBACK
from mazemouse.grading.rosters import Roster
from mazemouse.grading.spreadsheets import MOST_BYTES
from mazemouse.grading.uploads import CLUTTER, File, Upload, files_in, uploads_in


def read_roster(path: Path, column: str | None, points: float | None) -> Roster:
    with explaining("read", path), path.open("rb") as stream:
        return Roster(stream.read(MOST_BYTES + 1), column, points)


def read_class(place: Path, output: Path | None = None) -> list[Upload]:
    """The results may be kept among the students' folders. Work that is there is still graded."""
    with explaining("read", place):
        if not place.is_dir():
            with place.open("rb") as stream:
                try:
                    return uploads_in(files_in(stream))
                except MazeError as error:
                    way_on = "Give a folder or a zip. For one student's file, use `check`."
                    raise MazeError(f"Cannot grade {place}. {error} {way_on}") from None
        uploads = uploads_in(_files_under(place))
    if not output or not output.resolve().is_relative_to(place.resolve()):
        return uploads
    inside = output.resolve().relative_to(place.resolve()).as_posix() + "/"
    return [upload for upload in uploads if upload.has_search or not upload.path.startswith(inside)]


def _files_under(folder: Path) -> Iterator[File]:
    def unlisted(error: OSError) -> None:
        raise MazeError(f"Cannot read {error.filename}: {error.strerror}.")

    def open_file(file: Path) -> IO[bytes]:
        # A link in a student's folder could point at a classmate's work.
        if not file.is_file() or (file.parent != folder and file.is_symlink()):
            raise MazeError("It is a link, and not a file.")
        return file.open("rb")

    for root, folders, names in os.walk(folder, onerror=unlisted):
        folders[:] = [name for name in folders if not CLUTTER.fullmatch(name)]
        for name in names:
            file = Path(root, name)
            yield file.relative_to(folder).as_posix(), partial(open_file, file)


def _is_unedited_page(path: Path) -> bool:
    data = path.read_bytes()
    page, _, _ = data.rpartition(b"\n<!-- ")
    return data == sealed(page)


def _is_vouched_for(path: Path) -> bool:
    """A table or a zip has no room for its fingerprint, so the class page holds it."""
    page = path.with_name(CLASS_PAGE)
    return page.is_file() and fingerprint(path.read_bytes()).encode() in page.read_bytes()


OUR_PAGE = FileKind("a page as mazemouse wrote it", _is_unedited_page)
OUR_TABLE = FileKind("a result as mazemouse wrote it", _is_vouched_for)
KINDS = {GRADES: OUR_TABLE, IMPORT: OUR_TABLE, RETURN: OUR_TABLE, CLASS_PAGE: OUR_PAGE}


def prepare(folder: Path, names: list[str]) -> None:
    """Makes the folder before the work starts, and refuses one that cannot take these files."""
    _check(folder, [name for name in names if (folder / name).parent.is_dir()])
    with explaining("make the folder", folder):
        (folder / FEEDBACK).mkdir(parents=True, exist_ok=True)


def replace_results(folder: Path, documents: Iterable[tuple[str, bytes]]) -> None:
    """All is written aside first. Then the old goes out and the new comes in, or nothing does."""
    aside = draft_for(folder / GRADES)
    with explaining("write the results in", folder), ExitStack() as tidying:
        tidying.callback(shutil.rmtree, aside, ignore_errors=True)
        for side in ("old", "new"):
            (aside / side / FEEDBACK).mkdir(parents=True)
        names = []
        for name, data in documents:
            (aside / "new" / name).write_bytes(data)
            names.append(name)
        _check(folder, names)  # again, as the work took a while
        with ExitStack() as undo:
            for name in _last_results(folder):
                _move(folder / name, aside / "old" / name, undo)
            for name in names:
                _move(aside / "new" / name, folder / name, undo)
            undo.pop_all()


def _check(folder: Path, names: list[str]) -> None:
    for name in dict.fromkeys([*names, *_last_results(folder)]):
        check_target(folder / name, KINDS.get(name, OUR_PAGE))


def _last_results(folder: Path) -> list[str]:
    found = []
    with explaining("read", folder):
        pages = [f"{FEEDBACK}/{page.name}" for page in (folder / FEEDBACK).glob("*.html")]
        for name in [*KINDS, *pages]:
            file = folder / name
            if file.is_file() and KINDS.get(name, OUR_PAGE).recognises(file):
                found.append(name)
    return found


def _move(file: Path, to: Path, undo: ExitStack) -> None:
    file.replace(to)
    undo.callback(to.replace, file)
