"""Files that could be misread with no error: each is read rightly, or asked about."""

from itertools import product
from random import Random

import numpy as np
import pytest

from mazemouse import AmbiguousMazeError, Maze, MazeError, generate, parse


def rows_of(maze):
    return str(maze).translate(str.maketrans("WPMX", "# SE", " ")).splitlines()


WALLED = ["#######", "#S#   #", "# # # #", "#   # E", "#######"]
SHORT = ["#S#E###", "# # # #", "#######"]
UNWALLED = ["S  #   ", " # # # ", " #   # ", " ##  #E"]
RINGED = [" " * 9, *(f" {row} " for row in rows_of(generate("prim", 7, seed=1))), " " * 9]
SPELLINGS = [  # wall, floor, separator
    ("#", " ", ""),
    ("#", ".", ""),
    ("#", ".", " "),
    ("*", " ", ""),
    ("x", "o", ""),
    ("█", " ", ""),
    ("1", "0", ""),
    ("1", "0", " "),
    ("0", "1", ","),
]


def spelled(rows, wall, floor, separator):
    symbols = {"#": wall, " ": floor}
    return [separator.join(symbols.get(cell, cell) for cell in row) for row in rows]


HEADINGS = [
    "7",
    "12 40",
    "3\n2 2 -7",
    "2 2\n2 2\n2 2\n2 2",
    "(2, 3)",
    "2.5 -3.5",
    "n=7\nm=25",
    "3:7 #42",
    "MAZE 42",
    "level 3\n=====",
    "0123456",
    "0 1 2 3 4 5 6",
    "abcdefg",
    "#42",
    "Week two\n9 9\nby Ann",
]


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_heading_above_or_below_is_not_a_row(heading):
    for rows, spelling in product([WALLED, SHORT, UNWALLED], SPELLINGS):
        grid = "\n".join(spelled(rows, *spelling))
        wall = spelling[0] if rows is UNWALLED else None
        for text in (f"{heading}\n{grid}", f"{grid}\n{heading}", f"{heading}\n{grid}\n{heading}"):
            assert (text, parse(text, wall)) == (text, parse(rows))


@pytest.mark.parametrize("heading", ["0 0", "1 1\n1 0", "10", "5 7\n1 1\n3 6", "5 7 1 1 3 6"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_sizes_and_places_above_a_grid_are_not_rows(heading, spelling):
    assert parse("\n".join([heading, *spelled(WALLED, *spelling)])) == parse(WALLED)


@pytest.mark.parametrize(
    ("line", "spelling"),
    [
        ("5 7 1 1 0 1 1", ("1", "0", " ")),
        ("5,7,2,2,3,6,9", ("1", "0", ",")),
        ("2027042", ("1", "0", "")),
        ("=======", ("#", ".", "")),
    ],
)
def test_a_line_that_could_be_a_row_or_a_heading_is_refused(line, spelling):
    rows = spelled(WALLED, *spelling)
    for number, lines in [(1, [line, *rows]), (6, [*rows, line])]:
        with pytest.raises(MazeError, match=f"Line {number} could be a heading or a row"):
            parse(lines)


@pytest.mark.parametrize(
    ("text", "options", "size"),
    [
        ("1 2 1 1\n1 0 0 1\n1 1 3 1", {"wall": "1"}, (3, 4)),
        ("##1##\n#   #\n###2#", {}, (3, 5)),
        ("m....\n.....\n.xx.c", {"wall": "x", "start": "0,0", "exit": "2,4"}, (3, 5)),
        ("  m\n## ##\n#   E", {"start": "0,2"}, (3, 5)),
        ("_____\n|S  |\n|  E|\n=====", {"wall": "_|="}, (4, 5)),
        ("5 8 2 3\n# # S 2\n3 # 8 E\n2 3 5 5", {}, (4, 4)),
        (
            "wall,start,wall\nwall,path,wall\nwall,goal,wall",
            {"start": "start", "exit": "goal"},
            (3, 3),
        ),
        ("00000\n00000\n0S1E0\n00000", {"wall": "1"}, (4, 5)),
    ],
)
def test_an_outer_row_may_have_symbols_of_its_own(text, options, size):
    assert parse(text, **options).size == size


@pytest.mark.parametrize("spelling", [("1", "0", " "), ("0", "1", ""), ("X", ".", ""), "*-,"])
def test_a_grid_whose_floor_fills_the_border_is_asked_about(spelling):
    for seed in range(40):
        dice = np.random.default_rng(seed)
        walls = np.pad(dice.random((7, 9)) < dice.uniform(0.05, 0.35), 1)
        start, exit = Random(seed).sample(np.argwhere(~walls).tolist(), 2)
        maze = Maze(walls, start, [exit])
        rows = spelled(rows_of(maze), *spelling)
        with pytest.raises(AmbiguousMazeError, match="--wall"):
            parse(rows)
        assert parse(rows, spelling[0]) == maze


@pytest.mark.parametrize("marks", ["SE", "  "], ids=["marked", "unmarked"])
@pytest.mark.parametrize("generator", ["backtracker", "prim", "kruskal"])
def test_corridors_with_no_outer_wall_are_never_read_inside_out(generator, marks):
    for size, seed in product([9, 11, 15, 21], range(40)):
        walls = generate(generator, size, seed=seed).walls[1:-1, 1:-1]
        start, exit = Random(seed).sample(np.argwhere(~walls).tolist(), 2)
        rows = rows_of(Maze(walls, start, [exit]))
        marked = [row.translate(str.maketrans("SE", marks)) for row in rows]
        with pytest.raises(AmbiguousMazeError):
            parse(spelled(marked, "1", "0", " "))


@pytest.mark.parametrize(
    "rows",
    [
        ["# #######", "#S  #   #", "# # # # #", "# #    E#", "####### #"],
        ["#S#######", "#   #   #", "# # # # #", "# #     #", "#######E#"],
        ["# #######", "#   #   #", "# # # # #", "# #     #", "####### #"],
        ["#### ####", "#S  #   #", "# # # # #", "# #    E#", "#########"],
    ],
    ids=["beside the ends", "at the ends", "with no ends marked", "a hole that leads nowhere"],
)
def test_openings_in_a_real_outer_wall_raise_no_doubt(rows):
    assert parse(spelled(rows, "1", "0", "")).walls.tolist() == parse(rows).walls.tolist()


@pytest.mark.parametrize(
    "rows",
    [
        ["S0000", "01110", "01010", "01110", "0000E"],
        ["444444", "4S1014", "410114", "41101E", "400114", "444444"],
        spelled(RINGED, "1", "0", ""),
    ],
    ids=["ends that would be walled in", "a frame of its own", "floor round an outer wall"],
)
def test_a_border_that_may_not_be_the_wall_is_asked_about(rows):
    with pytest.raises(AmbiguousMazeError, match="--wall"):
        parse(rows)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_ordinary_walled_grids_are_read_with_no_question_trimmed_or_not(spelling):
    mazes = [generate(name, size, seed=1) for name in ("prim", "wilson") for size in (5, 7, 21)]
    thick = ["#########", "#S  #####", "### #####", "###    E#", "#########", "#########"]
    no_way_out = ["#######", "#S # E#", "#  #  #", "#######"]
    open_corner = ["######", "#S  E#", "# ##  ", "##### "]
    for rows in [*map(rows_of, mazes), thick, no_way_out, open_corner]:
        lines = spelled(rows, *spelling)
        wall = spelling[0] if rows is open_corner else None
        assert parse(lines, wall) == parse([line.rstrip() for line in lines], wall) == parse(rows)


@pytest.mark.parametrize(
    "rows",
    [
        *(spelled(WALLED, *spelling) for spelling in SPELLINGS),
        spelled(WALLED, "#", " ", ","),
        spelled(WALLED, "#", " ", " "),
        ["### ###", "#     #", "# ###", "#     #", "#######"],
        ["+--+--+", "|S    |", "+  +--+", "|    E|", "+--+--+"],
        ["┌──┬──┐", "│S    │", "├  ┼──┤", "│    E│", "└──┴──┘"],
    ],
    ids=lambda rows: rows[1],
)
def test_a_walled_grid_that_ends_in_the_middle_of_a_row_is_refused(rows):
    for length, ending in product(range(1, len(rows[-1]) - 1), ["", "\n"]):
        with pytest.raises(MazeError, match=r"Line 5 ends in the middle|too short at line 5"):
            parse("\n".join([*rows[:-1], rows[-1][:length]]) + ending)


@pytest.mark.parametrize("heading", ["0000000\n0123456", "1 1 1 1", "1111111", "#7"])
def test_numbers_round_a_grid_that_has_none_are_never_rows(heading):
    assert parse([heading, *SHORT, heading]) == parse(SHORT)


@pytest.mark.parametrize(
    "text", [" _ _ _ _\n|S  |  E|\n|_|_ _", " - - - -\n|S  |  E|\n - -"], ids=["_", "-"]
)
def test_a_drawing_with_no_posts_that_is_cut_short_is_refused(text):
    with pytest.raises(MazeError, match="Line 3 ends in the middle"):
        parse(text)


def test_a_last_row_that_is_finished_with_spaces_is_open_there():
    assert parse([*WALLED[:-1], "####   "]).walls[-1].tolist() == [True] * 4 + [False] * 3
