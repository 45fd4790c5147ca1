"""Each row of the table, and what a mistake says of its line."""

import re

import pytest
from replaying import assert_agrees_with_its_replay
from support import CORPUS, RECURSIVE, RIGHT, check_here

from mazemouse.checker.mistakes.table import TABLE
from mazemouse.checker.submission import Submission
from mazemouse.checker.text import report_text
from mazemouse.exercise.choosing import check, unreadable
from mazemouse.runners.here import run_here

HERE = "here = self.mouse_loc"
PUSH = "self.stack.append(here)"
POP = "self.move_to(self.stack.pop())"
LOOP = "(here.west(), here.north(), here.east(), here.south())"
SEES_IT = "return Status.EXIT_FOUND"
LEAVES_IT = f"self.move_to(there); self.move_to(here); {SEES_IT}"
RESTORES_THE_EXIT = """self[here] = Cell.TRACK
        for exit in [loc for loc in here.neighbours() if self.in_bounds(loc) and self.is_exit(loc)]:
            self.explore(exit)
        if here.west().column < 0 or self.is_wall(here.west()):
            self[here] = Cell.EXIT"""

# A mistake's name; a right answer; and the text to change in it, with what to change it to.
SLIPS = [
    ("misnamed-search", RIGHT, "def search_maze", "def searchMaze"),
    ("outside-the-class", RECURSIVE, "    def explore", "    pass\nif True:\n    def explore"),
    ("not-imported", RECURSIVE, "return False", "return Status.SEARCHING"),
    ("no-here", RIGHT, HERE, "pass"),
    ("sets-another-name", RIGHT, "self.mouse_loc = there", "self.mouseLoc = there"),
    ("no-search", RIGHT, "(StudentModel)", ""),
    ("no-package", RIGHT, HERE, f"import rare; rare.go(); {HERE}"),
    ("waits-for-input", RIGHT, HERE, "here = input()"),
    ("quits", RIGHT, "return Status.EXIT_FOUND", "exit()"),
    ("too-much-memory", RIGHT, HERE, "raise MemoryError"),
    ("not-true-or-false", RECURSIVE, "return False", "import mazemouse as m; return m.Status(2)"),
    ("or-without-a-test", RIGHT, "self.is_path(there)", "self[there] == Cell.PATH or Cell.EXIT"),
    ("stack-starts-again", RIGHT, HERE, f"self.stack = [self.mouse_loc]; {HERE}"),
    ("calls-same-cell", RECURSIVE, "self.explore(there)", "self.explore(here)"),
    ("goes-diagonally", RIGHT, "here.south())", "here.south(), here.south().west())"),
    ("mouse-loc-left-behind", RIGHT, "self.mouse_loc = there", "mouse = there"),
    ("stray-track", RIGHT, PUSH, f"{PUSH}; self.spoil(there)"),
    ("marks-before-exploring", RECURSIVE, "if self.is_path", "if self.spoil(here) or self.is_path"),
    ("overlooks-path", RIGHT, "if self.is_path(there)", "if self.is_path(there) and there.column"),
    ("exception", RIGHT, HERE, f"print('<b>'); 1 / 0; {HERE}"),
    ("gives-up-too-soon", RIGHT, "== 0", "== 2 < str(self).count('T') - 1"),
    ("loses-its-way", RIGHT, POP, "self.stack.pop(); self.move_to(Location(0, 0))"),
    ("too-many-moves", RIGHT, POP, f"{POP}; self.stack[1:] and {POP}"),
    ("leaves-the-exit", RIGHT, SEES_IT, LEAVES_IT),
    ("wrong-grid", RECURSIVE, "self[here] = Cell.TRACK", RESTORES_THE_EXIT),
    ("never-ends", RIGHT, POP, "return self.stack.pop() if False else Status.SEARCHING"),
]
SPOIL = """
    def spoil(self, loc):
        for beside in filter(self.in_bounds, loc.neighbours()):
            if self.is_path(beside):
                self[beside] = Cell.TRACK
"""
TESTED_ELSEWHERE = {
    "not-allowed": "runners/test_sandbox.py",
    "crash": "runners/test_sandbox.py",
    "not-written-yet": "checker/test_hints.py",
    "never-moves": "checker/test_hints.py",
    "no-recursion": "checker/test_hints.py",
    "unreadable": "checker/test_mistakes.py",
    "other-exercise": "checker/test_mistakes.py",
}


def slipped(source, old, new):
    assert old in source
    source = source.replace(old, new)
    return (
        source.replace("\n\nif __name__", f"{SPOIL}\n\nif __name__") if "spoil" in new else source
    )


def line_of(mistake):
    return dict(mistake.excerpt())[mistake.line].strip()


@pytest.mark.parametrize(("name", "source", "old", "new"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_a_slip_gets_its_name(name, source, old, new):
    report = check_here(slipped(source, old, new))
    assert report.mistakes[0].name == name, report_text(report)
    assert_agrees_with_its_replay(report)


def test_every_mistake_has_a_test():
    in_corpus = {file.name.split("__")[0] for file in (CORPUS / "wrong").iterdir()}
    names = [row.name for row in TABLE]
    assert sorted({*in_corpus, *(slip[0] for slip in SLIPS), *TESTED_ELSEWHERE}) == sorted(names)
    for name, file in TESTED_ELSEWHERE.items():
        assert len(re.findall(f'"{name}"[^:]', (CORPUS.parents[1] / file).read_text())) > 0


@pytest.mark.parametrize(
    ("old", "new", "spelling"),
    [
        ("stack.append", "stack.push", "`push` is written `append`"),
        ("def search_maze", "def searchMaze", "`searchMaze` is written `search_maze`"),
        ("Status.EXIT_FOUND", "Status.EXITFOUND", "`EXITFOUND` is written `Status.EXIT_FOUND`"),
        ("len(self.stack) == 0", "true", "`true` is written `True`"),
        (LOOP, "here.neighbors()", "`neighbors` is written `here.neighbours()`"),
        ("self.is_path", "self.isPath", "`isPath` is written `self.is_path`"),
        ("self.move_to(there)", "move_to(there)", "`move_to` is written `self.move_to`"),
        ("not self.in_bounds(there)", "!self.in_bounds(there)", "`!` is written `not`"),
    ],
)
def test_javas_spelling_is_answered_with_ours(old, new, spelling):
    (mistake,) = check_here(slipped(RIGHT, old, new)).mistakes
    assert spelling in mistake.message
    assert new in line_of(mistake)


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        (PUSH, "pass", "never-pushes"),
        ("stack.pop()", "stack[-1]", "never-pops"),
        ("stack.pop()", "stack.pop(0)", "wrong-end-of-stack"),
        (PUSH, "self.stack.append(there)", "pushes-new-cell"),
        (POP, f"self.stack.pop(); {POP}", "pops-twice"),
        ("len(self.stack) == 0", "False", "pops-empty-stack"),
    ],
)
def test_a_stack_with_another_name_gets_the_same_diagnosis(old, new, name):
    own = "    def __init__(self):\n        self.stack = [self.mouse_loc]\n"
    source = slipped(RIGHT, old, new).replace("(StudentModel):\n", f"(StudentModel):\n{own}")
    (mistake,) = check_here(source.replace("self.stack", "self.crumbs")).mistakes
    assert mistake.name == name


def test_an_unrelated_index_error_is_not_put_down_to_the_stack():
    source = slipped(RIGHT, POP, f"{POP}; self.stack or [1, 2][2]")
    assert check_here(source).mistakes[0].name == "exception"


def test_a_mouse_kept_on_top_of_its_stack_is_not_said_to_jump():
    source = (CORPUS / "right" / "own_cell_on_top.txt").read_text()
    for old in re.findall(r"self\S* ?= .*|self.stack.pop\(\)", source):
        (mistake,) = check_here(source.replace(old, "pass")).mistakes
        assert mistake.name != "jumps-between-alternatives", old


def test_a_line_says_how_sure_it_is_and_never_shows_the_repair():
    report = check_here(slipped(RIGHT, "continue", "break"))
    (proven,) = report.mistakes
    assert (line_of(proven), proven.shown_at > proven.line) == ("break", True)
    assert "passes every check" in proven.about_line
    assert "continue" not in report_text(report) + str(report.as_json())
    assert f">  {proven.line} |                 break\n" in report_text(report)

    textbook = (CORPUS / "wrong" / "jumps-between-alternatives__textbook.txt").read_text()
    assert "only where the fault showed" in check_here(textbook).mistakes[0].about_line


def test_a_slip_in_a_helper_file_is_shown_in_that_file():
    helper = "# mine\ndef around(here):\n    return " + LOOP.replace("south", "north")
    source = "from moves import around\n" + slipped(RIGHT, LOOP, "around(here)")
    (mistake,) = check_here(source, helpers={"moves.py": helper}).mistakes
    assert (mistake.name, mistake.file, mistake.line) == ("misses-direction", "moves.py", 3)
    assert mistake.excerpt()[0] == (1, "# mine")


def test_the_step_that_is_named_is_the_slips_and_not_where_the_rule_broke():
    (mistake,) = check_here(slipped(RIGHT, "stack.pop()", "stack[-1]")).mistakes
    assert (mistake.step, mistake.rule[:8]) == (2, "By step ")


def test_work_that_cannot_count_gets_nothing():
    assert unreadable("essay.docx", "It is not text.").mistakes[0].name == "unreadable"
    report = check(Submission("old.py", RIGHT), run_here, exercise="recursion")
    assert (report.mistakes[0].name, report.score, report.exercise) == (
        "other-exercise",
        0,
        "stack",
    )


def test_a_file_that_answers_both_exercises_counts_for_either():
    explore = RECURSIVE[RECURSIVE.index("    def explore") : RECURSIVE.index("if __name__")]
    both = RIGHT.replace("    def move_to", f"{explore}\n    def move_to")
    for exercise in ("stack", "recursion"):
        report = check(Submission("both.py", both), run_here, exercise)
        assert (report.passed, report.exercise) == (True, exercise)


@pytest.mark.parametrize("ending", ["return Status.NO_EXIT_FOUND", "1 / 0"])
def test_all_that_is_printed_can_be_read(ending):
    source = slipped(RIGHT, HERE, f"{HERE}; print(self.stack, self)")
    report = check_here("print('hello')\n" + source.replace("return Status.NO_EXIT_FOUND", ending))
    assert "step 0: hello" in report_text(report)
    assert re.search(r"step 1: \[\[\d, \d\]\] [WXPM ]+\n {10}[WXPM ]+\n", report_text(report))
