import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import mazes, run

from mazemouse import AmbiguousMazeError, MazeError, load, parse

ROWS = ["#######", "#S  # #", "# # # #", "# #  E#", "#######"]
MAZE = parse("WWWWWWW\nWMPPWPW\nWPWPWPW\nWPWPPXW\nWWWWWWW")
HASHES = "\n".join(ROWS)
CELLS = [list(row.replace("#", "1").replace(" ", "0")) for row in ROWS]
DRAWN = "+--+--+--+\n|S    |  |\n+  +  +  +\n|  |    E|\n+--+--+--+"


def joined(separator):
    return "\n".join(map(separator.join, CELLS))


CHARS = "'#'", "' '", "'S'", "'E'"


def literal(row, *values):
    spelling = dict(zip("# SE", values, strict=True))
    return ",\n".join(row % ", ".join(map(spelling.get, text)) for text in ROWS)


def quoted(row):
    return "".join(row % text + "\n" for text in ROWS)


FAMILIES = {
    "classic": str(MAZE),
    "hashes": HASHES,
    "A and B": HASHES.replace("S", "A").replace("E", "B"),
    "dots": HASHES.replace(" ", ".").replace("E", "G"),
    "own wall": HASHES.replace("#", "*").replace("E", "F"),
    "pacman": HASHES.replace("#", "%").replace("S", "P").replace("E", "."),
    "blocks": HASHES.replace("#", "█"),
    "double blocks": "\n".join(
        "".join(c * 2 if c in "█ " else c + " " for c in row.replace("#", "█")) for row in ROWS
    ),
    "spaced": "\n".join(map(" ".join, ROWS)),
    "digits": joined(""),
    "commas": joined(","),
    "commas and spaces": joined(", "),
    "semicolons": joined(";"),
    "tabs": joined("\t"),
    "aligned": joined("   "),
    "floats": joined(" ").replace("1", "1.0").replace(" 0", " 0.0"),
    "empty cells": "\n".join(",".join(row).replace(" ", "") for row in ROWS),
    "json": json.dumps(CELLS).replace('"1"', "1").replace('"0"', "0"),
    "json by lines": json.dumps({"maze": CELLS, "size": [5, 7]}, indent=2),
    "python": "maze = [  # mine\n" + "".join(f"    {row},  # row\n" for row in CELLS) + "]",
    "strings": "maze = [\n" + "".join(f"    {row!r},\n" for row in ROWS) + "]",
    "Java": "int[][] maze = new int[][]{" + literal("{%s}", "1", "0", "'S'", "'E'") + "};",
    "Java rows": "char[][] m = {\n" + literal("new char[]{%s}", *CHARS) + ",\n};",
    "Java strings": "char[][] m = {" + quoted('"%s".toCharArray(),') + "};",
    "Java's own printing": "[" + literal("[%s]", *"# SE").replace("\n", " ") + "]",
    "Java sums": "String maze =\n" + quoted('"%s\\n" +') + '"";',
    "C": "#define N 7\nchar maze[5][N] = /* it's [x] */\n{\n" + literal("{ %s }", *CHARS) + "};",
    "C strings": "const char *maze[] = {" + quoted('"%s", // "row"') + "};",
    "C in one piece": "char m[35] = {\n" + literal("%s", *CHARS) + "\n};",
    "C#": "char[,] maze = new char[5, 7] {" + literal("{%s}", *CHARS) + "};",
    "a whole program": (
        "class Main {\n  int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};\n"
        "  int[][] seen = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};\n"
        "  char[][] maze = {\n// {'#', '#'},\n" + literal("{%s}", *CHARS) + "};\n"
        '  void main(String[] args) { print("from", "to"); solve(maze[1][1]); }\n}'
    ),
    "JavaScript": "export const maze = [" + literal("[%s,]", "1", "0", '"S"', '"E"') + "];",
    "JavaScript string": f"const maze = `\n{HASHES}\n`;",
    "Python string": f'MAZE = """\n{HASHES}\n"""\nprint(MAZE)',
    "Python lists": "maze = [" + quoted("list('%s'),") + "]",
    "NumPy": "np.array([" + literal("[%s]", *CHARS) + "], dtype='<U1')",
    "NumPy's printing": str(np.array(CELLS)),
    "rows printed in a loop": "\n".join(map(str, CELLS)),
    "MATLAB": "maze = [" + joined(" ").replace("\n", ";\n") + "];",
    "MATLAB, continued": "maze = [ ...\n" + joined(", ") + "\n];",
    "C++ raw string": f'const std::string maze = R"(\n{HASHES}\n)";',
    "Rust raw string": f'let maze = r#"\n{HASHES}\n"#;',
    "a string that is split": f'const maze = `\n{HASHES}\n`.trim().split("\\n");',
    "rows appended": "maze = []\n" + "".join(f"maze.append({row})\n" for row in CELLS) + "go(maze)",
    "json with strings": json.dumps({"name": "two", "rows": ROWS}, indent=2),
    "numbered rows": "\n".join(f"{number} {row}" for number, row in enumerate(ROWS)),
    "numbered with colons": "\n".join(f"{number:2}: {row}" for number, row in enumerate(ROWS, 1)),
    "symbols in wide columns": "\n".join("  ".join(row.replace(" ", ".")) for row in ROWS),
    "no posts": " - - - \n|S  | |\n\n| |  E|\n - - - ",
    "dashes for posts": "----------\n|S    |  |\n|  |  |  |\n|  |    E|\n----------",
    "underscores": " _ _ _\n|S  | |\n|_|_ E|",
    "wide underscores": "__________\n|S    |  |\n|__|___E_|",
    "tall underscores": " __ __ __\n|S    |  |\n|     |  |\n|  |    E|\n|__|__ __|",
    "double lines": "╔═══╦═╗\n║S  ║ ║\n║ ║ ║ ║\n║ ║  E║\n╚═╩═══╝",
    "drawing in strings": json.dumps(DRAWN.splitlines(), indent=1),
    "drawing": DRAWN,
    "micromouse": "o---o---o---o\n| S     |   |\no   o   o   o\n|   |     G |\no---o---o---o",
}
HABITS = {
    "as it is": lambda text: text.encode(),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "lower case": lambda text: text.lower().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n") + "\n\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "indented": lambda text: ("    " + text.replace("\n", "\n    ")).encode(),
    "title": lambda text: f"Maze 3: the café\n{text}".encode(),
    "comment": lambda text: f"# from week two\n{text}".encode(),
    "wrong size line": lambda text: f"12 40\n{text}".encode(),
}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_reads_the_same_however_it_was_saved(tmp_path, family):
    for habit, save in HABITS.items():
        (tmp_path / "maze").write_bytes(save(FAMILIES[family]))
        assert (habit, load(tmp_path / "maze")) == (habit, MAZE)


@pytest.mark.parametrize("separator", ",;\t")
def test_what_spreadsheets_add_changes_nothing(separator):
    text = joined(separator)
    assert parse(text.replace("\n", separator + "\n") + separator) == MAZE
    assert parse(f"My maze{separator * 6}\n{separator * 6}\n{text}") == MAZE
    assert parse(separator.join("0123456") + "\n" + text) == MAZE
    numbered = [f"{number}{separator}{row}" for number, row in enumerate(text.splitlines())]
    assert parse("\n".join([separator.join(["", *"0123456"]), *numbered])) == MAZE


@pytest.mark.parametrize(
    ("text", "options", "classic"),
    [
        ("-@-\n---\n@@-", {}, "MWP/PPP/WWX"),
        ("#S#\n#\n##E", {}, "WMW/WPP/WWX"),
        ("## #\n   #\n####", {}, "WWMW/XPPW/WWWW"),
        ("+-+-+\n  | |\n+-+ +", {}, "WWWWW/MPWPW/WWWXW"),
        ("┌───┬───┐\n│ S │ E │\n└───┴───┘", {}, "WWWWW/WMWXW/WWWWW"),
        ("S,1\n0,F", {"wall": "0"}, "MP/WX"),
        ("S,-1\n10,F", {"wall": "-1,10"}, "MW/WX"),
        ("m.o\n.xc", {"wall": "xo", "start": "m", "exit": "c"}, "MPW/PWX"),
        ("#S#\n#.E", {"start": (1, 1), "exit": "0,1"}, "WXW/WMP"),
        ("%%%%%\n%.GP.\n%%%%%", {}, "WWWWW/WXPMX/WWWWW"),
        (
            "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS@",
            {"start": "0,0", "exit": "0,2"},
            "MWX/PPW",
        ),
        ('  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0', {}, "WWWWW/WXPMW/WWWWW"),
        ("S;N;W;E;cell;note\n0;0;0;1.0;(1, 1);\n0;0;1;0;(1, 2);a", {}, "WWWWW/WXPMW/WWWWW"),
        ("Week 7,,,\n,,,\n1,1,1,1\nS,0,0,E\n1,1,1,1", {}, "WWWW/MPPX/WWWW"),
        ("Week 7\nby Ann Lee\n1 1 1\nS 0 E\n1 1 1", {}, "WWW/MPX/WWW"),
        ("    \n#S  \n  E#\n    ", {}, "PPPP/WMPP/PPXW/PPPP"),
        ("####\n#S #\n    \n#E #\n####", {}, "WWWW/WMPW/PPPP/WXPW/WWWW"),
        ("3 4\nS# #\n\n# #E", {}, "MWPW/PPPP/WPWX"),
        ("int m[][] = {{0, 0},\n{1, 0}};", {"wall": 1, "start": "0,0", "exit": (1, 1)}, "MP/WX"),
        ("#S#\n#..", {"exit": [(1, 1), "1,2"]}, "WMW/WXX"),
        ("#S#\n#.c", {"exit": "1,1; c"}, "WMW/WXX"),
        ("#S#\n# E\npath: [(0, 1), (1, 1)]", {}, "WMW/WPX"),
        ("---\n|S|\n|E-", {"wall": "-|"}, "WWW/WMW/WXW"),
        ("\uff11,1,1\nS,0,E\n1,1,1", {}, "WWW/MPX/WWW"),
        ("****\nS  E\n****", {}, "WWWW/MPPX/WWWW"),
        ("Maze\n=====\n#S#\n# E", {}, "WMW/WPX"),
        ("X T M \nMouse found an exit!\nThe search took 2 steps.", {}, "XPM"),
    ],
)
def test_each_dialect_finds_its_walls_start_and_exits(text, options, classic):
    assert str(parse(text, **options)).replace(" ", "").split() == classic.split("/")


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("S,1,1\n0,1,0\n0,1,F", "--wall"),
        ("#####\n#   #\n#####", "--start"),
        ("# # #\n#   #\n## ##", "--start"),
        ("#S#S#\n#  E#", "--start"),
        ("##S##\n#   #\n## ##", "--exit"),
        ("#####\n#SFF#\n#FFF#\n#FFG#", "--exit"),
    ],
)
def test_a_file_with_two_readings_names_the_option_that_settles_it(text, option):
    with pytest.raises(AmbiguousMazeError, match=option):
        parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,1,1\n1,1,1,1\n1,S,0,E\n1,1,1,1", "too short at line 1"),
        ("#####\n#S..#\n#.E\n#####", "too short at line 3, column 4"),
        ("[[1, 1, 1],\n ['S', 0, 'E'],\n [1, 1", "breaks off after line 2"),
        ("height 3\nwidth 2\nmap\n..\n..", "says height 3, but the map has 2 rows"),
        ("height 2\nwidth 3\nmap\n..\n..", "says width 3, but the map has 2 columns"),
        ("5 4\n####\n#SE#\n#..#", "gives the maze 5 rows, but it has 3"),
        ("1,#REF!,1,1\nS,0,0,E\n1,1,1,1", "line 1, cell 2 is #REF!"),
        ("S#  #\n\n   # E", "Line 2 is empty"),
        ("S##\n  ##\n\n   E", "Line 3 is empty"),
        (f"a = {CELLS}\nb = {CELLS[::-1]}", "two mazes, at lines 1 and 2"),
        (str(np.eye(40, dtype=int)), "printed with ..."),
        (b"<svg><line/></svg>", "as a PNG"),
        (b"%PDF-1.7", "as a PNG"),
        (None, "NoneType"),
        ([], "empty"),
        ([[0, None]], "Each row"),
        ([0, 1], "Each row"),
        ([[0, 1], [0]], "too short"),
        (np.zeros((2, 2, 2)), "Each row"),
        ("height 99999\nwidth 99999\nmap\n..", "too large"),
        ('cell,E,W,N,S\n"(99999, 99999)",0,0,0,0', "too large"),
        ("# " * 20_000 + "#\n" + "#\n" * 20_000, "too large"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    "given",
    [
        HASHES.encode("utf-16"),
        bytearray(HASHES, "ascii"),
        ROWS,
        HASHES.splitlines(True),
        CELLS,
        np.array(CELLS),
    ],
    ids=lambda value: type(value).__name__,
)
def test_parse_takes_bytes_and_lists(given):
    assert parse(given) == MAZE


@pytest.mark.parametrize("kind", [bool, int, float])
def test_parse_takes_an_array_of_numbers(kind):
    walls = MAZE.walls.astype(kind)
    assert parse(walls, start=np.array(MAZE.start), exit=MAZE.exits) == MAZE


@pytest.mark.parametrize("exits", [["0,0", "--exit", "0,2"], ["0,0;0,2"], ["0,0; 0,2;"]])
def test_exit_given_twice_or_with_a_semicolon_is_two_exits(exits):
    done = run("solve", "-", "--exit", *exits, input="PMP")
    assert "exit [0, 0] and [0, 2]" in done.stderr


@settings(max_examples=500)
@given(mazes(side=6, exits=9))
def test_classic_text_reads_back_as_written(maze):
    assert parse(str(maze)) == parse(str(maze).replace(" ", "")) == parse(str(maze).lower()) == maze


@settings(max_examples=1500)
@given(
    st.sampled_from(
        [*FAMILIES.values(), "height 2\nwidth 2\nmap\n.@\n..", 'cell,E,W,N,S\n"(1, 1)",1,0,0,0']
    ),
    st.lists(
        st.tuples(
            st.floats(0, 1), st.integers(0, 30), st.text("\n\t ,;#+-|o[]\"'01SEMX█é²٣", max_size=3)
        ),
        max_size=4,
    ),
)
def test_damaged_text_gives_a_maze_or_a_message(text, damage):
    for share, cut, put in damage:
        at = int(share * len(text))
        text = text[:at] + put + text[at + cut :]
    try:
        assert parse(text).exits
    except MazeError as error:
        assert str(error).endswith(".")


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize(
    "rows",
    [
        ["   ## ", "  S  E", "   #  "],
        ["      ", " S  # ", "      ", "   E  "],
        ["    E#S ", "        ", "        "],
        ["      ", "# ####", " ## ##", " # #  ", "   E##", "## ###", "## ## ", "#S  ##", "### ##"],
    ],
    ids=["blank columns", "nearly empty", "one filled row", "nearly walled"],
)
def test_in_a_rectangle_with_no_outer_wall_every_blank_is_floor(rows, separator):
    maze = parse("\n".join(map(separator.join, rows)))
    assert maze.walls.tolist() == [[cell == "#" for cell in row] for row in rows]


def test_an_emoji_is_one_cell_with_or_without_its_style():
    styles = {"#": "⬛\ufe0f", " ": "⬜\ufe0f", "S": "🟩", "E": "🟥"}
    assert parse(HASHES.translate(str.maketrans(styles)), start="🟩", exit="🟥") == MAZE


def test_blanks_are_never_taken_for_the_wall():
    with pytest.raises(AmbiguousMazeError, match="which symbol is the wall"):
        parse("      \n S    \n    E \n      ")
