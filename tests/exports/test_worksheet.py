import pytest
from pypdf import PdfReader
from seeing import MAZE
from support import run

from mazemouse import generate, solve
from mazemouse.exports.puzzles import new_puzzles
from mazemouse.exports.worksheet import write_worksheet
from mazemouse.generators.recipe import Recipe


def texts_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_worksheet_has_a_different_maze_each_and_the_key_apart(tmp_path, paper, width):
    puzzles = new_puzzles(Recipe.of(size=7, seed=1), 31)
    assert write_worksheet(puzzles, paper, tmp_path / "w.pdf") == 32
    texts = texts_of(tmp_path / "w.pdf")
    assert len({puzzle.maze for puzzle in puzzles}) == 31
    assert ["Answer key" in text for text in texts] == [False] * 31 + [True] * 16
    assert round(PdfReader(tmp_path / "w.pdf").pages[0].mediabox.width) == width
    assert "pop [" not in texts[0]
    assert "The start goes on the stack twice" in texts[0]
    for puzzle in puzzles:
        assert generate(size=7, seed=int(puzzle.source.split()[-1])) == puzzle.maze
        assert len(puzzle.rows) == solve(puzzle.maze).steps + 1
        assert any(row[0].startswith("pop") for row in puzzle.rows)


def test_a_queue_is_traced_on_the_maze_from_the_lecture(tmp_path):
    done = run("worksheet", "--example", "sentinel", "--search", "bfs", "-o", "w.pdf", cwd=tmp_path)
    sheet, key = texts_of(tmp_path / "w.pdf")
    assert (done.returncode, "take the cell at the front" in sheet) == (0, True)
    assert "1 [1, 6] [1, 5] [2, 6] 2" in key
    assert "[3, 1] exit found 0" in key
    assert (
        run("worksheet", "--search", "bfs", "--count", 30, "-o", "w.pdf", cwd=tmp_path).returncode
        == 0
    )


def test_a_seed_makes_its_worksheet_again_and_the_next_seed_shares_no_maze_with_it():
    first, again, second = (new_puzzles(Recipe.of(size=7, seed=seed), 30) for seed in (1, 1, 2))
    assert first == again
    assert not {puzzle.maze for puzzle in first} & {puzzle.maze for puzzle in second}


def test_a_wildcard_that_the_shell_left_names_its_files(tmp_path):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text("X P M")
    assert "Wrote 2 mazes" in run("worksheet", "*.txt", "-o", "w.pdf", cwd=tmp_path).stderr


def test_a_teachers_own_mazes_get_a_row_for_every_step(tmp_path):
    (tmp_path / "two exits.txt").write_text("X W P M\nW W P X\n")
    (tmp_path / "classic.txt").write_text(str(MAZE))
    done = run("worksheet", "two exits.txt", "classic.txt", "-o", "w.pdf", cwd=tmp_path)
    assert done.stderr == "Wrote 2 mazes; the answer key starts on page 5.\n"
    sheets, keys = texts_of(tmp_path / "w.pdf")[:4], texts_of(tmp_path / "w.pdf")[4:]
    assert "MXX" in sheets[0].replace(" ", "")
    assert " ".join(sheets).count("push [") == 2
    assert "two exits.txt" in keys[0]
    assert "3 exit found [1, 2] [0, 2] 3" in keys[0]
    assert "88 pop [16, 18] [16, 18] [15, 18] 7" in keys[3]
    assert "115 exit found" in keys[3]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("room.txt -o w.pdf", "room.txt takes 401 steps"),
        ("room.txt --count 30 -o w.pdf", "--count is for new mazes"),
        ("thesis.pdf room.txt -o w.pdf", "thesis.pdf"),
        ("--start 1,1 -o w.pdf", "none is named"),
        ("--example nowhere -o w.pdf", "'nowhere' is not one of 'long-way'"),
        ("--example loop --count 2 -o w.pdf", "does not go with --example"),
        ("-o thesis.pdf", "is not a worksheet"),
    ],
)
def test_what_cannot_be_done_is_refused_and_nothing_is_written(tmp_path, arguments, words):
    (tmp_path / "room.txt").write_text("X W " + "P " * 200 + "M")
    (tmp_path / "thesis.pdf").write_text("%PDF-1.4 mine")
    done = run("worksheet", *arguments.split(), cwd=tmp_path)
    assert (done.returncode, words in done.stderr) == (2, True)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["room.txt", "thesis.pdf"]
    assert (tmp_path / "thesis.pdf").read_text() == "%PDF-1.4 mine"
