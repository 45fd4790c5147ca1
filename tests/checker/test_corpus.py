import csv

import pytest
from replaying import assert_agrees_with_its_replay
from support import CORPUS, check_here

with (CORPUS / "attempts" / "answers.tsv").open(newline="") as table:
    LABELS = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

# Their labels name another place at which the missing code could go, or the same omission.
OTHER_LINE = {
    "a_west_and_north_so_far.txt",
    "a_rec_west_only.txt",
    "a_rec_no_track_base_case.txt",
    "b_half_west_and_north.txt",
    "d_queue_insert_and_pop_front.txt",
    "d_rec_track_left_too_late.txt",
}
# No small change mends these, so the line is only where the fault showed.
OTHER_LINE |= {
    "d_queue_arrows_point_forward.txt",
    "d_queue_reused_recursion.txt",
}

# A file in wrong/ is named for its slip. These slips are told as what the code does in one step.
TOLD_AS = {
    "bounds-off-by-one": "off-the-grid no-look",
    "erases-walls": "wrong-drawing",
    "false-exit": "wrong-answer no-look",
    "gives-up-at-dead-end": "wrong-answer no-look",
    "gives-up-at-start": "wrong-answer",
    "goes-on-after-moving": "extra-move",
    "ignores-result": "wrong-answer lost-answer",
    "misses-direction": "no-look wrong-answer",
    "moves-wrong-way": "wrong-move",
    "never-pops": "no-pop",
    "never-pushes": "no-push",
    "never-sees-exit": "wrong-answer passes-by",
    "no-base-case": "into-a-wall",
    "no-bounds-test": "off-the-grid",
    "no-mouse": "no-drawing",
    "no-track": "no-drawing wrong-drawing",
    "not-a-status": "not-an-answer",
    "pops-empty-stack": "wrong-answer",
    "pops-twice": "extra-pop",
    "pops-without-moving": "no-move",
    "pushes-new-cell": "wrong-push",
    "returns-nothing": "wrong-answer",
    "rows-columns-swapped": "off-the-grid no-look jumps",
    "stops-looking-early": "no-look",
    "two-mice": "no-drawing",
    "walks-on-tracks": "wrong-move",
    "walks-through-walls": "wrong-move into-a-wall",
    "wrong-end-of-stack": "wrong-pop",
}


def files(folder):
    names = [file.stem for file in sorted((CORPUS / folder).glob("*.txt"))]
    return pytest.mark.parametrize("name", names)


def report_on(name):
    return check_here((CORPUS / name).with_suffix(".txt").read_text(encoding="utf-8"))


@files("right")
def test_right_code_passes(name):
    assert report_on(f"right/{name}").verdict == "Passed: 12 of 12 checks."


@files("wrong")
def test_wrong_code_is_told_what_it_does_on_a_small_maze(name):
    report = report_on(f"wrong/{name}")
    (mistake,) = report.mistakes
    slip = name.split("__")[0]
    assert mistake.name in TOLD_AS.get(slip, slip).split()
    assert report.score < len(report.checks)
    assert len(mistake.attempt.board.cells) <= 25
    assert_agrees_with_its_replay(report)


@pytest.mark.parametrize("label", LABELS, ids=lambda label: label["file"])
def test_an_attempt_gets_its_verdict_and_the_line_of_its_slip(label):
    report = report_on(f"attempts/{label['file']}")
    assert report.passed == (label["truth"] == "right")
    if not report.passed:
        distance = min(abs(report.mistakes[0].line - int(n)) for n in label["lines"].split(","))
        assert (distance <= 1) == (label["file"] not in OTHER_LINE)
        assert_agrees_with_its_replay(report)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("recursion_wipes_tracks", "exponentially"),
        ("plain_numbers", "0, 1 and 2"),
        ("random_order", "Any order"),
        ("came_from_dict", "shows no stack"),
    ],
)
def test_unusual_right_code_gets_a_note(name, words):
    assert any(words in note for note in report_on(f"right/{name}").notes)


def test_only_what_spoils_a_second_search_gets_a_note_for_being_kept():
    def has_note(name):
        return any("kept from one search" in note for note in report_on(name).notes)

    assert has_note("attempts/d_rec_default_set_shared")
    assert not has_note("right/class_level_state")


def test_a_jumping_search_gets_credit_for_its_verdicts():
    report = report_on("wrong/jumps-between-alternatives__textbook")
    assert report.checks["Gives the right answer on every maze"]


def test_a_missing_bounds_test_earns_more_than_half_and_an_empty_file_nothing():
    assert report_on("wrong/no-bounds-test__loop").score >= 7
    assert check_here("").score == 0
