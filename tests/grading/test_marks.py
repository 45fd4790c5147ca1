"""Which marks are written, what the teacher is asked, and what goes back to the site."""

import io
import zipfile

import pytest
from classes import DRAFT, PDF, RECURSION, RIGHT, STARTER, by, cells, graded, in_search, written

from mazemouse.grading.marks import Question

ROSTER = "Student,ID,Section,Maze (1)\nAnn Lee,1001,A,{}\nBo Chen,1002,B,\n"
ANNS = "leeann_1001_{}_{}"
WITH_WAYS = "import ways\nways.WEST\n"
FIRST, SECOND = (f"Ann Lee/Revision {number} - On time/" for number in (1, 2))


def imported(results):
    return [row[-1] for row in cells(written(results)["import.csv"])[1:]]


def anns(*files):
    return {ANNS.format(number, name): text for number, (name, text) in enumerate(files, 1)}


@pytest.mark.parametrize(
    ("entered", "replaces", "cell", "question"),
    [
        ("", False, "12", None),
        ("12.00", False, "12.00", None),
        ("0", False, "0", Question.MARKED),
        ("9.00", False, "9.00", Question.MARKED),
        ("9.00", True, "12", None),
        ("EX", False, "EX", Question.KEPT),
        ("EX", True, "EX", Question.KEPT),
    ],
)
def test_what_the_teacher_has_entered_is_left(entered, replaces, cell, question):
    results = graded(anns(("a.py", RIGHT)), ROSTER.format(entered), replaces_marks=replaces)
    assert imported(results) == [cell, ""]
    assert [row.question for row in results.rows] == [question, Question.ABSENT]
    assert (b"Mark: 12" in written(results)[results.rows[0].page]) == (not question)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (anns(("a.pdf", PDF)), "`a.pdf`"),
        (anns(("a.py", STARTER), ("b.docx", PDF)), "`b.docx`"),
        (anns(("a.py", DRAFT), ("b.7z", PDF)), "`b.7z` cannot be read"),
        (anns(("a.py", DRAFT), ("b.ipynb", '{"cells": [')), "damaged"),
        (anns(("a.py", DRAFT), ("b.py", "import rare\nrare.go\n" + RIGHT)), "`rare`"),
        (anns(*[(f"{number}.py", f"# {number}\n{DRAFT}") for number in range(25)]), "first 20"),
        ({FIRST + "a.py": RIGHT, SECOND + "a.pdf": PDF}, "newest attempt"),
        ({FIRST + "a.py": RIGHT, SECOND + "b.py": RECURSION}, "another exercise"),
        (anns(("a.py", RIGHT + "input('Press Enter to close')")), "waits for someone"),
        (anns(("a.py", "open('no-maze.txt')\n" + RIGHT)), "a file that the checker"),
        (anns(("a.py", RIGHT + "import mazemouse\nmazemouse.load('no.txt')")), "a file that the"),
        (anns(("a.py", "try: 1/0\nexcept: open('no.txt')\n" + RIGHT)), "a file that the"),
        (anns(("a.py", RIGHT + "import sys\nsys.exit()")), "ends the whole program"),
        (anns(("a.py", "{\\rtf1\\ansi " + RIGHT)), "rich text"),
    ],
)
def test_work_that_we_could_not_judge_has_no_mark_and_no_score(files, cause):
    results = graded(files, ROSTER.format("7"), replaces_marks=True)
    assert imported(results) == ["7", ""]
    assert (results.rows[0].question, cause in results.rows[0].why) == (Question.UNJUDGED, True)
    assert cells(written(results)["grades.csv"])[1][:5] == ["Ann Lee", "", "", "", "unreadable"]


@pytest.mark.parametrize(
    ("files", "mark"),
    [
        (anns(("a.py", RIGHT.replace("def ", "df "))), "0"),
        (anns(("a.py", RIGHT.replace("(StudentModel)", "(StudentMode)"))), "0"),
        (anns(("a.py", in_search("exit()"))), "1"),
        (anns(("a.py", STARTER)), "1"),
        (anns(("a.py", RECURSION)), "0"),
        (anns(("a.py", RIGHT), ("b.7z", PDF), ("c.py", DRAFT)), "12"),
    ],
)
def test_work_that_was_judged_has_its_mark(files, mark):
    assert imported(graded(files, ROSTER.format(""))) == [mark, ""]


def test_one_slip_is_told_and_may_earn_a_share():
    files = {"Ann Lee.py": DRAFT, "Bo Chen.py": STARTER}
    plain, kind = (graded(files, ROSTER.format(""), one_slip=share) for share in (0, 0.99))
    assert imported(plain) == [str(plain.rows[0].report.score), "1"]
    assert imported(kind) == ["11.88", "1"]
    assert [row[9] for row in cells(written(plain)["grades.csv"])] == ["one_slip", "yes", "no"]


def test_a_helper_that_two_import_is_on_no_page_and_costs_no_mark():
    files = {"Ann Lee.py": WITH_WAYS + RIGHT, "Bo Chen.py": WITH_WAYS + DRAFT}
    results = graded(files | {"ways.py": "WEST = 'private'\n"}, ROSTER.format(""))
    assert imported(results) == ["12", ""]
    assert not [name for name, data in written(results).items() if b"private" in data]


def test_another_written_name_is_a_note_where_the_site_says_whose_it_is():
    ann, _ = graded(anns(("a.py", by("Bo Chen"))), ROSTER.format("")).rows
    assert (ann.mark, ann.notes) == ("12", ('The name written in the file is "Bo Chen".',))


def test_a_page_is_named_by_id_whoever_handed_in():
    roster = "Student,ID,Maze (1)\nSam Lee,1,\nSam Lee,2,\n"
    for files in (["leesam_2_9_a.py"], ["leesam_1_8_a.py", "leesam_2_9_a.py"]):
        rows = graded(dict.fromkeys(files, RIGHT), roster).rows
        assert rows[1].page == "feedback/Sam-Lee-2.html"


def test_names_are_sorted_as_people_sort_them_and_each_has_its_own_page():
    names = ["ann 2", "Ann 10", "ann 10!", "CON", "Émile", "Fay", "zoe"]
    rows = graded({f"{name}.py": RIGHT for name in names}).rows
    assert [row.name for row in rows] == names
    assert len({row.page.lower() for row in rows} - {"feedback/con.html"}) == len(names)


MOODLE = "Identifier,Full name,Group,Grade\nParticipant 1,Ann Lee,Red,\nParticipant 3,Cy,Red,\n"
GROUPS = "Student,ID,Group,Maze (1)\nAnn Lee,1,Red,\nCy,3,Red,\n"


@pytest.mark.parametrize(
    ("path", "roster", "names"),
    [
        ("all/leeann_LATE_1001_55_a.py", None, ["leeann_LATE_1001_55_feedback.html"]),
        ("leeann_1001_55_1001_7_a.py", ROSTER, ["leeann_1001_55_feedback.html"]),
        ("red_3_55_a.py", GROUPS, ["red_3_55_feedback.html"]),
        ("leeann_1001_text.html", None, []),
        ("leeann_1002_55_a.py", ROSTER, []),
        ("Ann Lee_7_assignsubmission_file/a.py", None, ["Ann Lee_7"]),
        ("Red_2_assignsubmission_file/a.py", MOODLE, ["Ann Lee_1", "Cy_3"]),
        ("Red_2_assignsubmission_file/a.py", GROUPS, []),
        ("Ann Lee.py", ROSTER, []),
    ],
)
def test_feedback_goes_back_under_the_sites_own_ids(path, roster, names):
    results = graded({path: RIGHT}, roster)
    files = written(results)
    if not names:
        assert "return.zip" not in files
        return
    archive = zipfile.ZipFile(io.BytesIO(files["return.zip"]))
    ending = "_assignsubmission_file_/feedback.html"
    assert [name.removesuffix(ending) for name in archive.namelist()] == names
    assert {archive.read(name) for name in archive.namelist()} <= set(files.values())


def test_the_order_of_the_files_changes_no_byte():
    files = {"Ann Lee.py": DRAFT, "Ann Lee (1).py": "\n" + DRAFT, "leeann_9_9_a.py": RIGHT}
    backwards = dict(reversed(files.items()))
    assert written(graded(files, ROSTER)) == written(graded(backwards, ROSTER))
