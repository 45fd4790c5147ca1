"""Whose work is whose, however the class's files are laid out."""

import re

import pytest
from classes import DRAFT, PDF, RECURSION, RIGHT, STARTER, by, graded, notebook, tarred, zipped

from mazemouse import MazeError
from mazemouse.grading.marks import Question

EARLY, LATER = "attempt_2027-01-03-09-00-00", "attempt_2027-01-04-08-00-00"
METADATA = """---
submission_9001:
  :submitters:
  - :name: Ana Rivera
    :sid: '0012'
    :email: ana@example.edu
  :created_at: 2027-01-03 09:00:00.000000000 Z
submission_9002:
  :submitters:
  - :name: "Ben O'Neil, Jr"
  - :name: Chi Okafor
"""
WITH_WAYS = "import ways\nways.WEST\n" + RIGHT
WAYS = "WEST = 0\n"

# With no roster. Each row is its name, then any id, and + if it passes, - if not, ? if not judged.
LAYOUTS = {
    "Canvas": (
        {
            "riveraana_1001_50001_my_maze.py": RIGHT,
            "chenben_LATE_1002_50002_my_maze-1.py": WITH_WAYS,
            "chenben_LATE_1002_50003_ways-2.py": WAYS,
            "diazdan_1004_50005_my_maze.py": DRAFT,
            "diazdan_1004_50006_reflection.pdf": PDF,
            "evanseve_1005_50007_maze.ipynb": notebook(RIGHT),
            "ng_bo_LATE_8_text.html": "<p>sorry",
            "team2_9_11_hw.zip": zipped({"hw/my_maze.py": RIGHT, "hw/old/my_maze.py": DRAFT}),
            "zed.py": RIGHT,
        },
        "chenben 1002+|diazdan 1004-|evanseve 1005+|ng_bo 8?|riveraana 1001+|team2 9+|zed+",
    ),
    "Canvas, anonymous": (
        {"anon_aB3xZ_1_my_maze.py": RIGHT, "LATE_anon_Qq9z1_2_my_maze.py": DRAFT},
        "anon_aB3xZ anon_aB3xZ+|anon_Qq9z1 anon_Qq9z1-",
    ),
    "not Canvas": ({"hw_3_1_ann.py": RIGHT, "hw_3_1_bob.py": DRAFT}, "hw_3_1_ann+|hw_3_1_bob-"),
    "nor are these": ({"ann/lab_3_1_a.py": RIGHT, "bob/lab_3_1_a.py": DRAFT}, "ann+|bob-"),
    "not Gradescope": (
        {"ann/submission_1/my_maze.py": RIGHT, "bob/submission_1/my_maze.py": DRAFT},
        "ann+|bob-",
    ),
    "two sites' zips in one folder": (
        {
            "a.zip": zipped({"leeann_7_9_my_maze.py": RIGHT}),
            "b.zip": zipped({"Bo_1_assignsubmission_file/a.zip": zipped({"my_maze.py": RIGHT})}),
        },
        "Bo 1+|leeann 7+",
    ),
    "a student's file that is named as another site would": (
        {
            "leeann_7_9_Bo_1_assignsubmission_file_a.py": RIGHT,
            "chenbo_8_10_a.py": DRAFT,
        },
        "chenbo 8-|leeann 7+",
    ),
    **{
        f"Moodle, with {joint!r}": (
            {
                f"Ana Rivera_657755_assignsubmission_file{joint}my_maze.py": RIGHT,
                f"Ana Rivera_657755_assignsubmission_onlinetext{joint}onlinetext.html": "<p>",
                f"Bo Chen_657756_assignsubmission_onlinetext{joint}onlinetext.html": RIGHT,
            },
            "Ana Rivera 657755+|Bo Chen 657756?",
        )
        for joint in ("_/", "/", "_")
    },
    "Blackboard": (
        {
            f"Lab_3_a_chen_{EARLY}_my_maze.py": RIGHT,
            f"Lab_3_a_chen_{LATER}_maze2.py": DRAFT,
            f"Lab_3_b_chen_{EARLY}.zip": zipped({"my_maze.py": RIGHT}),
            f"Lab_3_b_chen_{EARLY}.txt": f"Name: Ben Chen (b_chen)\nComments:\n{DRAFT}",
            f"Lab_3_cy_{EARLY}.txt": f"Name: Cy Wu (cy)\nSubmission Field:\n{RIGHT}",
        },
        "a_chen a_chen-|Ben Chen b_chen+|Cy Wu cy?",
    ),
    "Gradescope": (
        {f"export/submission_{number}/my_maze.py": RIGHT for number in (9001, 9002, 9003)}
        | {"export/submission_metadata.yml": METADATA},
        "Ana Rivera 0012+|Ben O'Neil, Jr and Chi Okafor 9002+|submission_9003 9003+",
    ),
    "Brightspace, in folders and flat": (
        {
            "11-900 - Ann Lee - Sep 24, 2026 1226 PM/a.py": RIGHT,
            "11-900 - Ann Lee - Sep 24, 2026 126 PM/a.py": DRAFT,
            "12-900 - Bo Chen-Wu - Sep 30, 2026 926 PM - a.py": DRAFT,
            "12-900 - Bo Chen-Wu - Oct 1, 2026 800 AM - ways.py": WAYS,
            "12-900 - Bo Chen-Wu - Oct 2, 2026 800 AM - a.py": WITH_WAYS,
            "13-900 - Cy Wu - 30 september 2026 2126/a.py": DRAFT,
            "13-900 - Cy Wu - 1 oktober 2026 926/a.py": RIGHT,
            "index.html": "<p>",
        },
        "Ann Lee 11-|Bo Chen-Wu 12+|Cy Wu 13+",
    ),
    "Schoology": (
        {
            "Lee, Ann - s11/Revision 9 - On time/a.py": RIGHT,
            "Lee, Ann - s11/Revision 10 - Late/a.py": DRAFT,
            "Lee, Ann - s12/Revision 1 - On Time/a.py": RIGHT,
        },
        "Lee, Ann s11-|Lee, Ann s12+",
    ),
    "Teams, with another assignment and work that was not handed in": (
        {
            "Submitted files/Ann Lee/Maze/Version 1/my_maze.py": RIGHT,
            "Submitted files/Ann Lee/Maze/Version 2/my_maze.py": DRAFT,
            "Working files/Ann Lee/Maze/my_maze.py": RIGHT,
            "Submitted files/Bo Chen/Maze/Version 1/my_maze.py": RIGHT,
            "Submitted files/Bo Chen/Essay/Version 3/essay.pdf": PDF,
        },
        "Ann Lee-|Bo Chen+",
    ),
    "Google Classroom": (
        {
            "Maze/my_maze.py": by("Bo Chen", DRAFT),
            "Maze/my_maze(1).py": by("Ann Lee", DRAFT),
            "Maze/my_maze(2).py": RIGHT,
            "Maze/my_maze(3).py": by("ann lee"),
            "Maze/my_maze.ipynb": notebook(by("Cy Diaz")),
        },
        "Ann Lee+|Bo Chen-|Cy Diaz+|my_maze(2)+",
    ),
    "Google Classroom, with first names alone": (
        {"my_maze.py": by("Alex"), "my_maze(1).py": by("Alex", DRAFT)},
        "Alex (my_maze(1))-|Alex (my_maze)+",
    ),
    "Google Classroom, in two sections": (
        {
            "P1/my_maze.py": by("Bo Chen", DRAFT),
            "P1/my_maze(1).py": by("Ann Lee"),
            "P2/my_maze.py": by("Ann Lee", DRAFT),
        },
        "Ann Lee (P1/my_maze(1))+|Ann Lee (P2)-|Bo Chen-",
    ),
    "Drive": (
        {"Ana - my_maze.py": WITH_WAYS, "Ana - ways.py": WAYS, "Bo - my_maze.py": WITH_WAYS},
        "Ana - my_maze+|Bo - my_maze?",
    ),
    "sections with namesakes": (
        dict.fromkeys(["Mon/ann.py", "Mon/bob.py", "Tue/ann.py", "Tue/cy.py"], RIGHT),
        "bob+|cy+|Mon/ann+|Tue/ann+",
    ),
    "folders in sections, with a starter left in one": (
        {f"{path}/my_maze.py": RIGHT for path in ("Mon/a.lee", "Mon/Seck", "Tue/Late", "Tue/b.wu")}
        | {"Mon/my_maze.py": STARTER},
        "a.lee+|b.wu+|Late+|my_maze-|Seck+",
    ),
    "drafts": (
        {"ann/my_maze.py": DRAFT, "ann/old/x.py": RIGHT, "ann/report.pdf": PDF}
        | {"bo/my_maze.py": STARTER, "bo/answer.py": RIGHT}
        | {"cy/hw/my_maze (1).py": RECURSION, "cy/hw/stack.py": RIGHT}
        | {"di/my_maze.py": by("Di Wu"), "di/report.pdf": PDF},
        "ann+|bo+|cy+|Di Wu+",
    ),
    "searches that may be drafts or students": (
        {"ann/foo.py": RIGHT, "ann/bar.py": DRAFT, "bo/x.py": RIGHT, "cy.py": RIGHT},
        "bar-|bo+|cy+|foo+",
    ),
    "archives, documents and clutter": (
        {
            "ann.zip": zipped({"my_maze.py": RIGHT, "__MACOSX/._my_maze.py": PDF}),
            "ann/my_maze.py": RIGHT,
            **{
                f"{kind}.tar.{kind}": tarred({"./a.py": RIGHT}, kind)
                for kind in ("bz2", "gz", "xz")
            },
            "cut.tgz": tarred({"a.py": RIGHT})[:200],
            "cy.zip": b"PK",
            "dee.docx": zipped({"word/document.xml": RIGHT}),
            "eve.rar": b"Rar!",
            "fay/my_maze.py.txt": RIGHT,
            "gus.py": "",
            "README.txt": "",
            "marks.xlsx": PDF,
            ".DS_Store": PDF,
        },
        "ann+|bz2+|cut?|cy?|dee?|eve?|fay+|gus-|gz+|xz+",
    ),
}


def in_short(row):
    outcome = "?" if row.question is Question.UNJUDGED else "-+"[row.report.passed]
    return f"{row.name} {row.id}".strip() + outcome


@pytest.mark.parametrize("folder", ["", "Downloads/class/"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_has_one_row(layout, folder):
    files, expected = LAYOUTS[layout]
    rows = graded({folder + name: content for name, content in files.items()}).rows
    assert "|".join(map(in_short, rows)) == expected
    assert len({row.page.casefold() for row in rows}) == len(rows)


@pytest.mark.parametrize(
    ("layout", "late"),
    [("Canvas, anonymous", [False, True]), ("Schoology", [True, False]), ("Drive", [None, None])],
)
def test_some_sites_say_who_was_late(layout, late):
    assert [row.is_late for row in graded(LAYOUTS[layout][0]).rows] == late


def test_a_folder_with_no_one_in_it_is_refused():
    with pytest.raises(MazeError, match="no student's work"):
        graded({"README.md": ""})


ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section,Maze (1)
"Rivera, Ana",1,S701,arivera,A,
"O'Brien, Seán",2,702,sob,A,
"McCoy, Cat",3,900333,cmccoy@example.edu,B,
"Lee, Sam",4,704,slee,A,
"Lee, Sam",5,705,slee2,A,
"Tran, Ha My",6,706,my,A,
"Tran, Ha",7,707,cat,A,
"Lee-Park, Sam",8,708,s.park,A,
"""


def marks(files, roster=ROSTER):
    """The ids of those who get a mark, each with + if it is the full one."""
    rows = [row for row in graded(files, roster).rows if row.person and row.mark]
    return " ".join(sorted(row.id + "+" * (row.mark == "12") for row in rows))


@pytest.mark.parametrize(
    ("path", "id"),
    [
        ("Sean OBrien.py", "2"),
        ("00702.py", "2"),
        ("mccoy_cat_hw3.py", "3"),
        ("cmccoy (1).py", "3"),
        ("maze_900333.py", "3"),
        ("Ana_Rivera_2027_01_03.py.txt", "1"),
        ("ana_rivera_2026_11_13.py", "1"),
        ("ana.rivera.py", "1"),
        ("Unit 4 - AnaRivera.py", "1"),
        ("Any name at all/Ana Rivera/hw 3.py", "1"),
        ("Sam Lee 705.py", "5"),
        ("secA/slee2.py", "5"),
        ("Sam Lee-Park.py", "8"),
        ("Ha Tran_hw3.py", "7"),
        ("Ha My Tran.py", "6"),
        ("redteam_3_9_my_maze.py", "3"),
        ("mccoycat_3_9_with Ana Rivera.py", "3"),
        ("Ana Rivera_3_assignsubmission_file/my_maze.py", "1"),
        *[
            (path, "")
            for path in [
                "my_maze.py",
                "my_maze (1).py",
                "hw 3.py",
                "Lab - 3.py",
                "room 702.py",
                "Sam Lee.py",
                "cat.py",
                "sob2.py",
                "slee_2_final.py",
                "x.sob.py",
                "s_park.py",
                "Ana.py",
                "Diana Rivera.py",
                "Ana Maria Rivera.py",
                "Sam Ana Rivera.py",
                "Ana Rivera-Park_hw3.py",
                "Ana Rivera 702.py",
                "Ana Rivera S799.py",
                "Ana Rivera and Cat McCoy.py",
                "Ana Rivera/sob.py",
                "riveraana_99_9_my_maze.py",
                "Ana_Rivera_3_1_maze.py",
                "ana_3_1_maze.py",
                "Ana Rivera/lab_3_1_maze.py",
                "Someone Else_1_assignsubmission_file/my_maze.py",
                "Mary Ana Rivera_1_assignsubmission_file/my_maze.py",
            ]
        ],
    ],
)
def test_a_files_name_is_one_persons_or_no_ones(path, id):
    assert marks({path: RIGHT}) == (id and f"{id}+")


@pytest.mark.parametrize(
    ("path", "name", "id"),
    [
        ("my_maze.py", "ana  RIVERA", "1"),
        ("my_maze.py", "Rivera, Ana (period 2)", "1"),
        ("my_maze.py", "Sam Lee 705", "5"),
        ("cat.py", "Cat McCoy", "3"),
        ("arivera.py", "Ana", "1"),
        ("arivera.py", "Ana Rivera from period 2", "1"),
        ("riveraana_1_9_a.py", "Cat McCoy", "1"),
        ("my_maze.py", "Sam Lee", ""),
        ("my_maze.py", "Ana", ""),
        ("my_maze.py", "Mary Ana Rivera", ""),
        ("my_maze.py", "Ana Rivera, Cat McCoy", ""),
        ("arivera.py", "Cat McCoy", ""),
        ("rivera.py", "Ana Rivera", "1"),
        ("rivera.py", "Cat McCoy", ""),
        ("Annie Rivera/my_maze.py", "Cat McCoy", ""),
        ("ana.py", "Mary Ana Rivera", ""),
        ("my_maze.py", "Ana Rivera\n# Name: Cat McCoy", ""),
        ("my_maze.py", "Ana Rivera\n\n# name: of the class", "1"),
        ("Ana Rivera S799.py", "Ana Rivera", ""),
    ],
)
def test_the_written_name_counts_where_nothing_speaks_against_it(path, name, id):
    assert marks({path: by(name)}) == (id and f"{id}+")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"Ana Rivera/a.py": DRAFT, "Late/Ana Rivera/b.py": RIGHT}, "1+"),
        ({"riveraana_1_9_a.py": DRAFT, "arivera.py": RIGHT}, "1+"),
        ({"arivera.py": DRAFT, "sob.py": by("Ana Rivera")}, "1"),
        ({"P1/my_maze.py": by("Ana Rivera", DRAFT), "P1/my_maze(1).py": RIGHT, "P2/a.py": ""}, "1"),
        ({"ana/my_maze.py": by("Ana Rivera", DRAFT), "bo/my_maze.py": by("Ana Rivera")}, ""),
        ({f"{id}-9 - Ana Rivera - Oct 2, 2026 926 PM/a.py": RIGHT for id in (11, 12)}, ""),
    ],
)
def test_a_student_gets_the_best_of_what_is_known_to_be_theirs(files, expected):
    assert marks(files) == expected


@pytest.mark.parametrize("files", [{"Ann Lee.py": RIGHT}, {"my_maze.py": by("Ann Lee")}])
def test_a_name_that_is_nearly_someones_gets_no_mark_but_a_suggestion(files):
    roster = 'Name\n"Lee, Ann Marie"\n"Lee, Bo"\n'
    (row,) = graded(files, roster).questions[Question.WHOSE]
    assert "It may be the work of Lee, Ann Marie. " in row.why
    assert marks(files, roster) == ""


@pytest.mark.parametrize("name", ["Sam Lee", "your name"])
def test_searches_in_doubt_are_asked_about_one_by_one(name):
    results = graded({"my_maze.py": by(name), "my_maze(1).py": by(name, DRAFT)}, ROSTER)
    assert {row.report.passed for row in results.questions[Question.WHOSE]} == {True, False}


@pytest.mark.parametrize(
    ("submitters", "expected"),
    [
        ([("Ana Rivera", "S701"), ("Sam Lee", "705")], "1+ 5+"),
        ([("Catherine McCoy", "900333")], "3+"),
        ([("Ana Rivera", ""), ("Vic Visitor", "3")], "1+"),
        ([("Ana Rivera", "900333")], ""),
        ([("Ana Rivera", "S799")], ""),
    ],
)
def test_each_submitter_on_gradescope_is_matched(submitters, expected):
    metadata = "submission_9:\n  :submitters:\n"
    for name, id in submitters:
        metadata += f"  - :name: {name}\n    :sid: {id}\n"
    assert marks({"submission_9/a.py": RIGHT, "submission_metadata.yml": metadata}) == expected


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("Lee, Sam - 705", "5+"), ("Lee, Sam - 88", ""), ("Rivera, Ana - 705", "1+")],
)
def test_another_sites_id_tells_namesakes_apart_and_overrules_no_name(folder, expected):
    assert marks({f"{folder}/Revision 1 - On time/a.py": RIGHT}) == expected


MOODLE = """\
Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Ann Lee,Red_A,,10
Participant 2,Bo Chen,Default group,,10
Participant 3,Cy Diaz,Red_A,,10
"""
CANVAS = "Student,ID,Group,Maze (1)\nAnn Lee,1,Red A,\nBo Chen,2,Blue,\nCy Diaz,3,Red A,\n"


@pytest.mark.parametrize(
    ("path", "roster", "expected"),
    [
        ("Red A_2_assignsubmission_file/a.py", MOODLE, "1+ 3+"),
        ("Default group_assignsubmission_file/a.py", MOODLE, "2+"),
        ("Red A-Cy Diaz_3_assignsubmission_file_/a.py", MOODLE, "3+"),
        ("Participant_2_assignsubmission_file/a.py", MOODLE, "2+"),
        ("Green_2_assignsubmission_file/a.py", MOODLE, ""),
        ("Red A_2_assignsubmission_file/a.py", MOODLE.replace("Group", "Status"), ""),
        ("reda_3_9_a.py", CANVAS, "1+ 3+"),
        ("reda_3_9_a.py", CANVAS.replace("Group", "Notes"), "3+"),
    ],
)
def test_a_groups_mark_goes_to_its_members_and_never_by_the_groups_id(path, roster, expected):
    assert marks({path: RIGHT}, roster) == expected


@pytest.mark.parametrize("path", ["Team 1-1_2_assignsubmission_file/a.py", "team11_1_9_a.py"])
@pytest.mark.parametrize("roster", [MOODLE, CANVAS], ids=["Moodle", "Canvas"])
def test_groups_whose_names_differ_only_in_punctuation_are_asked_about(path, roster):
    roster = re.sub("Blue|Default group", "Team 11", re.sub("Red.A", "Team 1-1", roster))
    assert marks({path: RIGHT}, roster) == ""


@pytest.mark.parametrize(
    ("path", "roster"),
    [
        ("0_2_assignsubmission_file/a.py", MOODLE.replace("Red_A", "")),
        ("maze_00000.py", "Name,ID\nAnn Lee,1\nBo Chen,\n"),
    ],
)
def test_nought_does_not_stand_for_those_with_no_group_or_no_number(path, roster):
    assert marks({path: RIGHT}, roster) == ""


@pytest.mark.parametrize(("login", "expected"), [("chen", ""), ("bchen", "bchen+")])
def test_a_username_with_no_receipt_is_not_taken_for_the_end_of_another(login, expected):
    roster = "Username,Maze |1\nchen,\na_chen,\nbchen,\n"
    assert marks({f"Lab_a_{login}_{EARLY}_a.py": RIGHT}, roster) == expected
