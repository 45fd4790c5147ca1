import csv
import io

import pytest
from classes import cells

from mazemouse import MazeError
from mazemouse.grading.rosters import Roster

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Maze (8756),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Núñez, José",1001,007,jnunez,A,4,,80
"Chen, Ben",1002,008,bchen,A,5,EX,100
"=Chen, Ben",1003,009,bchen2,A,3,,60
"""
MOODLE = """\
Identifier,"Full name","Email address",Grade,"Maximum Grade","Feedback comments"
"Participant 657755","Ana Rivera",ana@example.edu,,"20,00","- good,
so far"
"Participant 657756","Ben Chen",ben@example.edu,,"20,00",
"""
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t'
    '"Total [Total Pts: up to 50 Score] |1"\t"Maze 2 [Total Pts: 50 Score] |2"\r\n'
    '"Chen"\t"Ben"\t"bchen"\t"008"\t""\t""\t"Needs Grading"\r\n'
)


BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Quiz Text Grade <Text>,\
Maze Points Grade <Numeric MaxPoints:7.5 Weight:10>,End-of-Line Indicator
#0091,#alee,Lee,Ann,good,,#
"""


def roster_of(text, column=None, points=None, encoding="utf-8"):
    return Roster(text.encode(encoding), column, points)


def filled(roster, mark, separator=","):
    """With a mark for the first person only."""
    return cells(roster.filled({roster.people[0]: mark}), separator)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_canvas_gets_who_and_this_assignment_alone(encoding, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(csv.reader(io.StringIO(CANVAS)))
    assert filled(roster_of(text.getvalue(), "maze", None, encoding), "5.83") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Maze (8756)"],
        ["", "", "", "", "", "Manual Posting"],
        ["    Points Possible", "", "", "", "", "10.00"],
        ["Núñez, José", "1001", "007", "jnunez", "A", "5.83"],
        ["Chen, Ben", "1002", "008", "bchen", "A", "EX"],
        ["'=Chen, Ben", "1003", "009", "bchen2", "A", ""],
    ]


def test_moodle_gets_its_whole_sheet_back_with_its_own_decimal_comma():
    expected = list(csv.reader(io.StringIO(MOODLE)))
    expected[1][3] = "11,67"
    assert filled(roster_of(MOODLE), "11.67") == expected


def test_what_a_student_typed_into_moodle_stays_text():
    text = 'Identifier,Online text,Grade,Last modified (grade)\nParticipant 1,"=cmd|x",,-\n'
    assert filled(roster_of(text, points=5), "5")[1] == ["Participant 1", "'=cmd|x", "5", "-"]


def test_brightspace_gets_who_this_assignment_and_the_end_of_the_line():
    roster = roster_of(BRIGHTSPACE)
    assert (roster.points, roster.people[0][1:4]) == (7.5, ("Ann Lee", "0091", ("0091", "alee")))
    assert filled(roster, "5")[1] == ["#0091", "#alee", "Lee", "Ann", "5", "#"]


@pytest.mark.parametrize(
    ("text", "column", "expected"),
    [
        ("Name\nAnn Lee", None, "Name,Mark|Ann Lee,7.5"),
        ("Ann Lee\nBo Chen", None, "Ann Lee,7.5|Bo Chen,"),
        ("Ann Lee,9B\nBo Chen,9B", None, "Ann Lee,9B,7.5|Bo Chen,9B,"),
        ("Nom,Classe\nAnn Lee,9B\nBo Chen,9B", None, "Nom,Classe,|Ann Lee,9B,7.5|Bo Chen,9B,"),
        ("Year 9\n\nNo,PUPIL\n\n1,Ann Lee", None, "Year 9||No,PUPIL,Mark|,,|1,Ann Lee,7.5"),
        ("Full\xa0name,Surname\nAnn\xa0Lee,Lee", None, "Full name,Surname,Mark|Ann\xa0Lee,Lee,7.5"),
        ("Surname,Name,Maze\nLee,Ann,", None, "Surname,Name,Maze|Lee,Ann,7.5"),
        ("first_name;last_name\nAnn;Lee", "Lab", "first_name;last_name;Lab|Ann;Lee;7,5"),
        ("Student,Grade,HW 3\nAnn Lee,9,", "hw 3", "Student,Grade,HW 3|Ann Lee,9,7.5"),
    ],
)
def test_any_table_of_names_comes_back_whole_with_the_marks(text, column, expected):
    roster = roster_of(text, column)
    (ann,) = [person for person in roster.people if person.name == "Ann Lee"]
    assert "|".join(roster.filled({ann: "7.5"}).decode("utf-8-sig").splitlines()) == expected


@pytest.mark.parametrize("label", ["Points", "Out of", "MAX SCORE"])
def test_a_row_of_points_sets_the_scale_and_is_no_student(label):
    roster = roster_of(f"Last Name,First Name,Quiz,Maze\n{label},,5,20\nLee,Max,4,")
    assert (roster.points, [person.name for person in roster.people]) == (20, ["Max Lee"])


def test_in_moodles_gradebook_a_dash_is_no_mark_yet():
    header = "First name,Last name,ID number,Email address,Assignment: Maze (Real)"
    text = f"{header},Course total (Real)\nAnn,Lee,,a@example.edu,-,-\nBo,Wu,7,b@example.edu,3.00,3"
    roster = roster_of(text, "Maze", points=10)
    assert [person.mark for person in roster.people] == ["", "3.00"]
    assert filled(roster, "5")[:2] == [header.split(","), ["Ann", "Lee", "", "a@example.edu", "5"]]


def test_a_list_of_surnames_and_first_names_is_not_cut_at_the_comma():
    for text in ("Lee, Ann\nChen, Bo", "Name\nLee, Ann\nChen, Bo", '"Lee, Ann"\n"Chen, Bo"'):
        assert [person.name for person in roster_of(text).people] == ["Lee, Ann", "Chen, Bo"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_a_name_is_never_garbled(encoding):
    with pytest.raises(MazeError, match='save it as "CSV UTF-8"'):
        roster_of(CANVAS, "Maze", None, encoding)


def test_blackboard_gets_who_and_this_assignment_alone():
    roster = roster_of(BLACKBOARD, encoding="utf-16")
    assert (roster.points, roster.people[0].mark) == (50, "")
    assert filled(roster, "1.5") == [
        ["Last Name", "First Name", "Username", "Student ID", "Maze 2 [Total Pts: 50 Score] |2"],
        ["Chen", "Ben", "bchen", "008", "1.5"],
    ]


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        (CANVAS, None, r'several assignments.*"Quiz \(11\)" and "Maze \(8756\)"'),
        (CANVAS, "Mace", 'no one assignment "Mace"'),
        (CANVAS, "ID", "no one assignment"),
        (CANVAS.replace("Quiz", "Maze"), "Maze", "no one assignment"),
        (CANVAS.replace("10.00", ""), "Maze", "--points"),
        (CANVAS.replace("10.00", "10.000"), "Maze", "--points"),
        (CANVAS + "Lee, Ann,1004,010,alee,A,3,,60", "Maze", "more cells"),
        ("Student,ID,Section\n", None, "no one on it"),
        ("Name,Grade,Mark\nAnn Lee,9,", None, "several assignments"),
        ("Maze,Name\ntwenty,Out of\n,Ann Lee", None, "--points"),
        ("a,b\n1,2", None, "no column of names"),
        ("", None, "no column of names"),
        ("PK\3\4\0\0", None, "not text"),
    ],
)
def test_a_roster_in_doubt_is_refused_with_the_way_on(text, column, cause):
    with pytest.raises(MazeError, match=cause):
        roster_of(text, column)
