"""Reading a class from the disk: names as they were typed, and limits."""

import struct
import zipfile
import zlib

import pytest
from classes import DRAFT, RIGHT, graded, lay_out, tarred, zipped

from mazemouse import MazeError
from mazemouse.grading.autograder import write_autograder
from mazemouse.grading.disk import read_class
from mazemouse.grading.owners import works_in


def names_in(place):
    return [work.name for work in works_in(read_class(place), None)]


def test_a_folder_a_zip_and_a_tar_are_read_alike(tmp_path):
    files = {"class/ann/my_maze.py": RIGHT, "class/bo.py": DRAFT, "class/.git/x.py": RIGHT}
    (tmp_path / "all.tgz").write_bytes(tarred(files))
    places = [lay_out(tmp_path, files), lay_out(tmp_path, files, True), tmp_path / "all.tgz"]
    first, *others = map(read_class, places)
    assert (len(first), others) == (2, [first, first])


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_entries_of_one_name_are_both_graded(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for text in (RIGHT, DRAFT):
            archive.writestr("my_maze.py", text)
    works = works_in(read_class(tmp_path / "all.zip"), None)
    assert {work.searches[0].file.text for work in works} == {RIGHT, DRAFT}


def test_names_in_a_zip_are_as_they_were_typed(tmp_path):
    """`zipfile` cannot write these, so each stands in for a name of the same length."""
    stored = {b"1111e.py": "Chloé.py".encode("cp437"), b"22222.py": "José.py".encode()}
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for stand_in in stored:
            archive.writestr(stand_in.decode(), RIGHT)
        with pytest.warns(UserWarning, match="Duplicate"):
            for name in ("李明.py", "王芳.py"):
                member = zipfile.ZipInfo("??.py")
                field = struct.pack("<BL", 1, zlib.crc32(b"??.py")) + name.encode()
                member.extra = struct.pack("<HH", 0x7075, len(field)) + field
                archive.writestr(member, RIGHT)
    data = (tmp_path / "all.zip").read_bytes()
    for stand_in, name in stored.items():
        data = data.replace(stand_in, name)
    (tmp_path / "all.zip").write_bytes(data)
    assert names_in(tmp_path / "all.zip") == ["Chloé", "José", "李明", "王芳"]


@pytest.mark.parametrize(("name", "pack"), [("ann.zip", zipped), ("ann.tgz", tarred)])
def test_a_students_archive_that_unpacks_to_too_much_is_not_judged(name, pack, monkeypatch):
    monkeypatch.setattr("mazemouse.grading.uploads.MOST_INNER_BYTES", 10_000)
    (row,) = graded({name: pack({"my_maze.py": RIGHT, "big.txt": "0" * 10_000})}).rows
    assert (row.mark, "too large" in row.why) == ("", True)


def test_a_link_in_a_students_folder_is_not_followed(tmp_path):
    folder = lay_out(tmp_path, {"ann/my_maze.py": RIGHT, "bo/notes.md": ""})
    (folder / "bo" / "my_maze.py").symlink_to(folder / "ann" / "my_maze.py")
    assert [file.path for file in read_class(folder) if file.text] == ["ann/my_maze.py"]


def test_our_own_autograder_is_no_student(tmp_path):
    folder = lay_out(tmp_path, {"ann.py": RIGHT})
    write_autograder(folder / "autograder.zip", "stack", 12)
    assert names_in(folder) == ["ann"]


@pytest.mark.parametrize("data", [RIGHT.encode(), b"", zipped({"ann.py": RIGHT})[:-30]])
def test_what_is_no_archive_is_refused(tmp_path, data):
    (tmp_path / "class.zip").write_bytes(data)
    with pytest.raises(MazeError, match="not a zip or a tar, or it is damaged"):
        read_class(tmp_path / "class.zip")
