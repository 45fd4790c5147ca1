"""The folder of results: grading again, failing, and the teacher's own files."""

from pathlib import Path

import pytest
from classes import DRAFT, RIGHT, graded, grades, lay_out
from support import run

from mazemouse import MazeError
from mazemouse.grading.disk import replace_results
from mazemouse.grading.documents import documents

ROSTER = "Student,ID,Section,Maze (1)\nPoints Possible,,,10\nann,7,A,\n"


def contents(folder):
    files = [file for file in folder.rglob("*") if file.is_file()]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_grading_again_leaves_this_runs_results_and_the_teachers_own_files(tmp_path):
    folder = lay_out(tmp_path, {"ann.py": DRAFT, "bob.py": ""})
    out = folder / "marked"
    (tmp_path / "roster.csv").write_text(ROSTER)
    assert run("grade", folder, "-o", out, "--roster", tmp_path / "roster.csv").returncode == 0
    assert "import.csv" in contents(out)
    (out / "feedback" / "mine.html").write_text("mine")
    (folder / "ann.py").write_text(RIGHT)
    (folder / "bob.py").unlink()
    assert run("grade", folder, "-o", out).returncode == 0
    names = {"grades.csv", "index.html", "feedback/ann.html", "feedback/mine.html"}
    assert set(contents(out)) == names
    assert {name: row["passed"] for name, row in grades(out).items()} == {"ann": "yes"}


@pytest.mark.parametrize("name", ["grades.csv", "index.html", "import.csv", "feedback/ann-7.html"])
def test_a_file_of_the_teachers_stops_it_before_the_work(tmp_path, name):
    folder = lay_out(tmp_path, {"ann.py": RIGHT})
    (tmp_path / "roster.csv").write_text(ROSTER)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("student,passed,my own column\n")
    before = sorted(tmp_path.rglob("*")), contents(tmp_path)
    done = run("grade", folder, "-o", ".", "--roster", "roster.csv", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"{Path(name)} is already there" in done.stderr
    assert (sorted(tmp_path.rglob("*")), contents(tmp_path)) == before


def test_a_result_that_the_teacher_has_edited_stops_it_before_the_work(tmp_path):
    (tmp_path / "roster.csv").write_text(ROSTER)
    out = tmp_path / "out"
    folder = lay_out(tmp_path, {"ann_7_9_a.py": RIGHT})
    command = ["grade", folder, "-o", out, "--roster", tmp_path / "roster.csv"]
    assert run(*command).returncode == 0
    written = contents(out)
    assert len(written) == 5
    for name, data in written.items():
        edited = data.replace(b"ann", b"Ann")
        (out / name).write_bytes(edited)
        done = run(*command)
        assert (done.returncode, f"{Path(name)} is already there" in done.stderr) == (2, True)
        assert contents(out) == written | {name: edited}
        (out / name).write_bytes(data)
    assert run(*command).returncode == 0


@pytest.fixture
def last_run(tmp_path):
    (tmp_path / "feedback").mkdir()
    replace_results(tmp_path, documents(graded({"ann.py": RIGHT})))
    return contents(tmp_path)


NEW = [("feedback/bob.html", b"new"), ("grades.csv", b"new"), ("index.html", b"new")]


def test_the_last_run_is_replaced_as_a_whole(tmp_path, last_run):
    replace_results(tmp_path, NEW)
    assert contents(tmp_path) == {name: b"new" for name, _ in NEW}


def test_an_interruption_while_writing_leaves_the_last_run_whole(tmp_path, last_run):
    def interrupted():
        yield from NEW[:2]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        replace_results(tmp_path, interrupted())
    assert contents(tmp_path) == last_run


@pytest.mark.parametrize("failing_move", range(6))
def test_a_failure_at_any_move_leaves_the_last_run_whole(
    tmp_path, last_run, monkeypatch, failing_move
):
    replace, moves = Path.replace, iter(range(99))

    def failing(file, to):
        if next(moves) == failing_move:
            raise PermissionError(13, "It is open in Excel")
        return replace(file, to)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(MazeError, match="open in Excel"):
        replace_results(tmp_path, NEW)
    assert contents(tmp_path) == last_run
