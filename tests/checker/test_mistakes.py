"""Each row of the table, and what a mistake says of its line."""

import re

import pytest
from replaying import assert_agrees_with_its_replay
from support import CORPUS, RECURSIVE, RIGHT, ROOT, SHORTEST, check_here

from mazemouse.checker.mistakes.table import TABLE
from mazemouse.checker.submission import Submission
from mazemouse.checker.text import report_text
from mazemouse.exercise.choosing import check
from mazemouse.exercise.table import EXERCISES
from mazemouse.runners.here import run_here

HERE = "here = self.mouse_loc"
PUSH = "self.stack.append(here)"
POP = "self.move_to(self.stack.pop())"
LOOP = "(here.west(), here.north(), here.east(), here.south())"

HIDES_AN_ERROR = """try: self.move_too(there)
                except: pass"""
FRONTIER = (CORPUS / "wrong" / "jumps-between-alternatives__textbook.txt").read_text()

# A mistake's name; a right answer; and the text to change in it, with what to change it to.
SLIPS = [
    ("misnamed-search", RIGHT, "def search_maze", "def searchMaze"),
    ("outside-the-class", RECURSIVE, "    def explore", "    pass\nif True:\n    def explore"),
    ("not-imported", RECURSIVE, "return False", "return Status.SEARCHING"),
    ("no-value-yet", RIGHT, HERE, "pass"),
    ("sets-another-name", RIGHT, "self.mouse_loc = there", "self.mouseLoc = there"),
    ("no-search", RIGHT, "(StudentModel)", ""),
    ("no-package", RIGHT, HERE, f"import rare; rare.go(); {HERE}"),
    ("waits-for-input", RIGHT, HERE, "here = input()"),
    ("quits", RIGHT, "return Status.EXIT_FOUND", "exit()"),
    ("too-much-memory", RIGHT, HERE, "raise MemoryError"),
    ("not-true-or-false", RECURSIVE, "return False", "import mazemouse as m; return m.Status(2)"),
    ("or-without-a-test", RIGHT, "self.is_path(there)", "self[there] == Cell.PATH or Cell.EXIT"),
    ("stack-starts-again", RIGHT, HERE, f"self.stack = [self.mouse_loc]; {HERE}"),
    ("hidden-error", RIGHT, "self.move_to(there)", HIDES_AN_ERROR),
    ("breadth-first", FRONTIER, "stack.pop()", "stack.pop(0)"),
    ("no-look", RIGHT, LOOP, "list(here.neighbours()[:1])"),
    ("passes-by", RIGHT.replace("self.move_to(there)", "pass"), "return Status.EXIT_FOUND", "pass"),
    ("exception", RIGHT, HERE, f"print('<b>'); 1 / 0; {HERE}"),
]
TESTED_ELSEWHERE = {
    "not-allowed": "runners/test_sandbox.py",
    "crash": "runners/test_sandbox.py",
    "not-written-yet": "checker/test_hints.py",
    "never-moves": "checker/test_hints.py",
    "no-recursion": "checker/test_hints.py",
    "no-loop-yet": "checker/test_hints.py",
    "other-exercise": "checker/test_mistakes.py",
}


def slipped(source, old, new):
    assert old in source
    return source.replace(old, new)


def line_of(mistake):
    return dict(mistake.excerpt())[mistake.line].strip()


@pytest.mark.parametrize(("name", "source", "old", "new"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_a_slip_gets_its_name(name, source, old, new):
    report = check_here(slipped(source, old, new))
    assert report.mistakes[0].name == name, report_text(report)
    assert_agrees_with_its_replay(report)


def test_every_mistake_has_a_test():
    in_corpus = {file.name.split("__")[0] for file in (CORPUS / "wrong").iterdir()}
    rows = TABLE + [row for exercise in EXERCISES.values() for row in exercise.mistakes]
    tested = {*in_corpus, *(slip[0] for slip in SLIPS), *TESTED_ELSEWHERE}
    assert {row.name for row in rows} <= tested
    assert not any("?" in row.words for row in rows if row.name != "other-exercise")
    for name, file in TESTED_ELSEWHERE.items():
        assert len(re.findall(f'"{name}"[^:]', (CORPUS.parents[1] / file).read_text())) > 0


@pytest.mark.parametrize(
    ("old", "new", "spelling"),
    [
        ("stack.append", "stack.push", "Write `append`, not `push`"),
        ("def search_maze", "def searchMaze", "Write `search_maze`, not `searchMaze`"),
        ("Status.EXIT_FOUND", "Status.EXITFOUND", "Write `Status.EXIT_FOUND`"),
        ("len(self.stack) == 0", "true", "Write `True`, not `true`"),
        ("self[there] =", "self(there) =", "`self[loc]`, with square brackets"),
        (HERE, f"print(\u201chello\u201d); {HERE}", "curly quotes"),
        ("self.is_path", "self.isPath", "Write `self.is_path`, not `isPath`"),
        ("self.move_to(there)", "move_to(there)", "Write `self.move_to`, not `move_to`"),
        ("not self.in_bounds(there)", "!self.in_bounds(there)", "Write `not`, not `!`"),
    ],
)
def test_javas_spelling_is_answered_with_ours(old, new, spelling):
    (mistake,) = check_here(slipped(RIGHT, old, new)).mistakes
    assert spelling in mistake.message
    assert "==" not in mistake.message
    assert new in line_of(mistake)


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        (PUSH, "pass", "no-push"),
        ("stack.pop()", "stack[-1]", "no-pop"),
        ("stack.pop()", "stack.pop(0)", "wrong-pop"),
        (PUSH, "self.stack.append(there)", "wrong-push"),
        (POP, f"self.stack.pop(); {POP}", "extra-pop"),
        ("len(self.stack) == 0", "False", "wrong-answer"),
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

    (unmended,) = check_here(slipped(RIGHT, "self.mouse_loc = there", "1 / 0; 1 / 0")).mistakes
    assert "only where the fault showed" in unmended.about_line
    assert unmended.instead is None


def test_a_slip_in_a_helper_file_is_shown_in_that_file():
    helper = "# mine\ndef around(here):\n    return " + LOOP.replace("south", "north")
    source = "from moves import around\n" + slipped(RIGHT, LOOP, "around(here)")
    (mistake,) = check_here(source, helpers={"moves.py": helper}).mistakes
    assert (mistake.name, mistake.file, mistake.line) == ("no-look", "moves.py", 3)
    assert mistake.excerpt()[0] == (1, "# mine")


def test_the_step_that_is_named_is_the_slips_and_not_where_the_rule_broke():
    (mistake,) = check_here(slipped(RIGHT, "stack.pop()", "stack[-1]")).mistakes
    assert (mistake.step, mistake.rule[:12]) == (2, "Then in step")


def test_work_that_cannot_count_gets_nothing():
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


@pytest.mark.parametrize(
    ("source", "old", "new", "account"),
    [
        (
            RIGHT,
            PUSH,
            "pass",
            "your code pushes nothing. It should push {}, the cell that it leaves.",
        ),
        (
            RIGHT,
            "stack.pop()",
            "stack.pop(0)",
            "the oldest entry. It should pop {}, the newest entry.",
        ),
        (RIGHT, "continue", "break", "where {} is a path. It should look there, and go"),
        (RIGHT, "== 0", "== 1", "your code reports NO_EXIT_FOUND. It should report SEARCHING."),
        (RIGHT, "self[there] = Cell.MOUSE", "pass", "It should draw the mouse on {}."),
        (
            RECURSIVE,
            "return False",
            "return True",
            "your code returns True. It should return False.",
        ),
        (RECURSIVE, "explore(there)", "explore(here)", "It should call explore({})."),
    ],
)
def test_a_mistake_says_what_the_step_did_and_what_it_should_do(source, old, new, account):
    report = check_here(slipped(source, old, new))
    pattern = re.escape(account).replace(r"\{\}", r"\[\d, \d\]")
    assert re.search(pattern, report.mistakes[0].account), report.mistakes[0].account
    assert report.as_json()["mistakes"][0]["instead"].startswith("It should")
    assert_agrees_with_its_replay(report)


@pytest.mark.parametrize(
    ("old", "new"),
    [(LOOP, "here.neighbors()"), ("    ", "\u00a0" * 4), ("    ", "\u2003" * 4)],
    ids=["American", "no-break spaces", "em spaces"],
)
def test_what_is_right_as_people_write_it_passes(old, new):
    assert check_here(slipped(RIGHT, old, new)).passed


@pytest.mark.parametrize(
    ("old", "new"),
    [("self[there] = ", "self[there] == "), (".append", ".push"), (".pop()", ".pop")],
)
def test_a_slip_that_is_read_off_the_page_is_proved_to_be_the_only_one(old, new):
    one = slipped(RIGHT, old, new)
    assert check_here(one).is_one_slip
    assert not check_here(slipped(one, "continue", "break")).is_one_slip


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_students_page_has_every_rule_word_for_word(exercise):
    page = " ".join((ROOT / "docs" / "student.md").read_text(encoding="utf-8").split())
    for number, rule in enumerate(EXERCISES[exercise].rules, 1):
        assert f"{number}. {rule.words[0].upper()}{rule.words[1:]}." in page


def test_a_queue_that_floods_on_a_large_maze_is_run_there_only_a_few_times():
    source = slipped(SHORTEST, "self[there] = Cell.TRACK", "self[here] = Cell.TRACK")
    traces = []

    def run(submission, maze):
        traces.append(run_here(submission, maze))
        return traces[-1]

    (mistake,) = check(Submission("mine.py", source), run).mistakes
    assert "It should leave a track" in mistake.account
    assert "far more work" in mistake.rule
    assert sum(trace.work for trace in traces) < 10 * max(trace.work for trace in traces)
