"""`grade` as a teacher runs it, and its pages as they are read."""

import json
import shutil
import subprocess
import sys

import browsers
import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from classes import DRAFT, RECURSION, RIGHT, STARTER, grades, in_search, lay_out, table, zipped
from support import run

from mazemouse.runners.confine import kernel_protection

ODD_NAME = "<b>"
MARKUP = "</script><img src=x>"
HOG = "self.all = [bytearray(b'x') * 10**8 for _ in range(99)]"
CLASS = {
    "loop": (in_search("while True: pass"), "endless-loop"),
    "hog": (in_search(HOG), "too-much-memory"),
    "flood": (in_search("while True: print('x' * 10**4)"), "endless-loop"),
    "asks": (in_search("input('go?')"), "waits-for-input"),
    "quits": (in_search("import sys; sys.exit()"), "quits"),
    "writes": (in_search("open(__file__ + '.log', 'w').close()"), ""),
    "empty": ("", "no-search"),
    "=1+1": (RIGHT, ""),
    ODD_NAME: (in_search(f"print('{MARKUP}'); raise ValueError  # <b>"), "exception"),
    "José": (DRAFT, "wrong-pop"),
    "last week": (RECURSION, "other-exercise"),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    files = {f"{name}.py": source for name, (source, _) in CLASS.items()}
    files["essay.docx"] = zipped({"word/document.xml": RIGHT})
    folder = tmp_path_factory.mktemp("class")
    done = run("grade", lay_out(folder, files, as_zip=True), "-o", folder / "out")
    assert (done.returncode, done.stdout.split(".")[0]) == (0, "2 of 12 students passed")
    assert "the stack exercise, which most of the class wrote" in done.stderr
    return folder / "out"


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 360, "height": 700})
    yield page
    page.close()


def test_a_hostile_class_is_graded_to_the_end(graded):
    expected = {name.replace("=", "'="): mistake for name, (_, mistake) in CLASS.items()}
    rows = grades(graded)
    found = {name: row["first_mistake"] for name, row in rows.items()}
    assert found == expected | {"essay": "unreadable"}
    assert all((row["passed"] == "yes") == (row["checks_passed"] == "12") for row in rows.values())
    assert list(rows["last week"].values()) == [
        *["last week", "no", "0", "12", "other-exercise"],
        *["", "", "recursion", "last week.py", "no", "", "", "feedback/last-week.html"],
    ]
    assert (graded / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,passed,")


def test_the_teacher_goes_to_a_page_and_back_and_students_text_stays_text(graded, page):
    page.goto((graded / "index.html").as_uri())
    assert page.locator("h2").first.inner_text() == "For you to decide"
    assert "essay.docx" in page.locator("section").first.inner_text()
    assert page.locator("strong").first.inner_text().startswith("Endless loop")
    page.get_by_role("link", name=ODD_NAME, exact=True).first.click()
    assert page.locator("h1").inner_text() == ODD_NAME
    assert page.locator("maze-player samp").first.inner_text().strip() == MARKUP
    assert page.locator("b, img").count() == 0
    page.get_by_role("link", name="The class").click()
    assert page.locator("h1").inner_text() == "The class"


def test_a_page_sent_by_itself_has_the_file_the_line_and_the_step_and_no_one_else(
    graded, page, tmp_path
):
    alone = shutil.copy(graded / "feedback" / "José.html", tmp_path / "a.html")
    page.goto(alone.as_uri())
    assert page.locator("a").count() == 0
    assert not [name for name in ("last week", "essay", "=1+1") if name in page.content()]
    listing = page.locator("section").last
    assert listing.locator("code").all_text_contents() == DRAFT.splitlines()
    assert "pop(0)" in listing.locator("mark").inner_text()
    step = page.locator("maze-player").evaluate("player => player.step")
    assert f"at step {step} " in page.locator("figcaption").inner_text()
    assert "`" not in page.locator("section").first.inner_text()
    assert "mazemouse play" not in page.content()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_there_is_one_maze_with_scripts_or_without(graded, browser, has_scripts):
    page = browser.new_page(java_script_enabled=has_scripts)
    page.goto((graded / "feedback" / "José.html").as_uri())
    shown = [page.locator(each).is_visible() for each in ("maze-player", ".still td.M")]
    page.close()
    assert shown == [has_scripts, not has_scripts]


def test_every_printed_sheet_has_the_name(graded, page):
    page.goto((graded / "feedback" / "José.html").as_uri())
    sheets = pypdfium2.PdfDocument(page.pdf(format="A5"))
    assert len(sheets) > 1
    assert all(sheet.get_textpage().get_text_range().count("Mark: ") == 1 for sheet in sheets)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["index.html", "feedback/flood.html", "feedback/José.html"])
def test_a_page_fits_a_phone_and_can_be_read(graded, page, name, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto((graded / name).as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    findings = Axe().run(page).response["violations"]
    assert [each["id"] for each in findings if each["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("size", [browsers.PHONE, browsers.LAPTOP])
def test_the_pages_fit_in_every_browser(graded, each_browser, size):
    each_browser.resize(*size)
    for name, shown in [("index.html", ".ask"), ("feedback/José.html", "mark.line")]:
        each_browser.visit((graded / name).as_uri())
        assert each_browser.wait_for(shown)
        assert each_browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert each_browser.on("maze-player", "(player) => player.step") > 0
    assert not each_browser.text(".still")


@pytest.mark.parametrize("width", [320, 600, 640, 1280])
def test_the_maze_can_be_seen_at_any_width(graded, page, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto((graded / "feedback" / "José.html").as_uri())
    assert page.locator("maze-grid canvas").bounding_box()["width"] > 90


def test_the_maze_is_printed_at_a_size_that_can_be_read(graded, page):
    page.goto((graded / "feedback" / "José.html").as_uri())
    widths = []
    for sheet in pypdfium2.PdfDocument(page.pdf()):
        for picture in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            left, _, right, _ = picture.get_bounds()
            widths.append(right - left)
    assert max(widths) > 100  # points


def test_an_even_split_is_not_settled_by_a_guess_or_by_an_untouched_starter(tmp_path):
    folder = lay_out(tmp_path, {"ann.py": RIGHT, "bob.py": RECURSION, "cy.py": STARTER})
    done = run("grade", folder, "-o", tmp_path / "out")
    assert (done.returncode, (tmp_path / "out").exists()) == (2, False)
    assert "stack and recursion. Say which was set" in done.stderr
    run("grade", folder, "-o", tmp_path / "out", "--exercise", "either")
    assert [row["passed"] for row in grades(tmp_path / "out").values()] == ["yes", "yes", "no"]


def test_a_sites_export_and_its_roster_give_an_import_and_account_for_everyone(tmp_path):
    files = {
        "chenben_LATE_1002_1_my_maze-1.py": "import helpers\nhelpers.ready\n" + RIGHT,
        "chenben_LATE_1002_2_helpers.py": "ready = True",
        "chenben_LATE_1002_3_old.py": DRAFT,
        "diazdan_1004_4_reflection.pdf": b"\0",
        "visitorvic_1999_5_my_maze.py": RIGHT,
    }
    (tmp_path / "roster.csv").write_text(
        "Student,ID,Section,Maze (1)\n"  # with no points of its own
        '"Chen, Ben",1002,A,\n"Diaz, Dan",1004,A,\n"Fox, Fay",1005,A,\n'
    )
    options = ["--roster", tmp_path / "roster.csv", "--points", "2,5"]
    done = run("grade", lay_out(tmp_path, files, as_zip=True), "-o", tmp_path / "out", *options)
    assert [row[-1] for row in table(tmp_path / "out" / "import.csv")] == [
        "Maze (1)",
        "2.5",
        "",
        "",
    ]
    row = grades(tmp_path / "out")["Chen, Ben"]
    assert (row["id"], row["late"], row["file"]) == ("1002", "yes", "my_maze.py")
    assert (row["section"], "3_old.py" in row["notes"]) == ("A", True)
    assert grades(tmp_path / "out")["Fox, Fay"]["notes"] == "No work was found."
    for said in (done.stderr, (tmp_path / "out" / "index.html").read_text("utf-8")):
        for words in ("Fox, Fay", "visitorvic_1999_5_my_maze.py", "reflection.pdf"):
            assert words in said
    assert "return.zip" in done.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--points 10", "needs --roster"),
        ("--roster missing.csv", "Cannot read"),
        ("--points nan", "above 0"),
        ("--exercise heap", "is not one of"),
        ("--one-slip 0.75", "such as 75%"),
        ("--one-slip 101%", "such as 75%"),
        ("-o class", "mixed with"),
        ("-o class/ann.py", "Cannot make the folder"),
    ],
)
def test_bad_options_get_one_message_and_leave_nothing(tmp_path, options, cause):
    lay_out(tmp_path, {"ann.py": RIGHT})
    done = run("grade", "class", "-o", "out", *options.split(), cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)
    assert [path.name for path in tmp_path.rglob("*")] == ["class", "ann.py"]


NEWER = 'from typing import override\noverride\nprint(f"{"here"}")\n'
WITHOUT_PYODIDE = """
from mazemouse import MazeError
from mazemouse.runners import deno
def offline(): raise MazeError("Cannot download Pyodide.")
deno.deno_runner = offline
from mazemouse.cli.main import main
main()
"""


def test_what_the_labs_python_allows_is_right_on_any_python(tmp_path):
    imports, own = RIGHT.split("class MyMaze")
    cells = [
        {"cell_type": "code", "source": each} for each in (imports, f"{NEWER}class MyMaze{own}")
    ]
    files = {"ann.ipynb": json.dumps({"cells": cells}), "bob.py": NEWER + DRAFT}
    run("grade", lay_out(tmp_path, files), "-o", tmp_path / "out", "--one-slip", "99%")
    ann, bob = grades(tmp_path / "out").values()
    assert (ann["passed"], bob["passed"]) == ("yes", "no")
    assert int(bob["checks_passed"]) > 1


def test_a_helpers_cell_that_only_the_labs_python_can_read_is_kept(tmp_path):
    imports, own = RIGHT.split("class MyMaze")
    helper = "def around[T](at: T):\n    return at.neighbours()"
    helped = own.replace("(here.west(), here.north(), here.east(), here.south())", "around(here)")
    assert helped != own
    sources = (imports, helper, f"class MyMaze{helped}")
    cells = [{"cell_type": "code", "source": each} for each in sources]
    files = {"ann.ipynb": json.dumps({"cells": cells})}
    run("grade", lay_out(tmp_path, files), "-o", tmp_path / "out")
    assert [row["passed"] for row in grades(tmp_path / "out").values()] == ["yes"]


@pytest.mark.skipif(not kernel_protection(), reason="the kernel cannot confine a child")
def test_without_pyodide_it_says_so_and_gives_no_mark_to_what_does_not_load(tmp_path):
    lay_out(tmp_path, {"ann.py": RIGHT, "bob.py": "a syntax from the future\n" + RIGHT})
    command = [sys.executable, "-c", WITHOUT_PYODIDE, "grade", "class", "-o", "out"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "Cannot download Pyodide. So students' code runs in this computer's" in done.stderr
    assert [row["checks_passed"] for row in grades(tmp_path / "out").values()] == ["12", ""]
