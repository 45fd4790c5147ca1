"""A teacher goes through the unit with only a browser."""

import io

import pytest
from classes import DRAFT, PDF, RIGHT, by, in_search, zipped
from desks import as_file, rows_in
from labs import PATIENT
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader
from support import eventually, run

ROSTER = """Student,ID,SIS Login ID,Maze (77)
    Points Possible,,,10
"Lee, Ann",1001,alee,
"Chen, Bo",1002,bchen,9
"Diaz, Cy",1003,cdiaz,
"Ek, Di",1004,dek,
"""
CLASS = {"alee.py": DRAFT, "bchen.py": RIGHT, "my_maze.py": RIGHT, "Di Ek.pdf": PDF}


def marks_in(results):
    return {
        name: row["Maze (77)"]
        for name, row in rows_in(results["import.csv"]).items()
        if "," in name
    }


def colours_in(screenshot):
    picture = Image.open(io.BytesIO(screenshot))
    return len(set(picture.crop((20, 20, picture.width - 20, 200)).tobytes()))


def test_the_page_is_small_enough_to_send(desk_file):
    assert desk_file.stat().st_size < 20e6


def test_a_clicker_steps_two_searches_side_by_side(desk):
    desk.turn_to("Show")
    desk.page.get_by_label("Search", exact=True).select_option("astar")
    desk.page.get_by_label("A second search").select_option("bfs")
    first, second = desk.page.locator("#leader"), desk.page.locator("#follower")
    expect(first).to_contain_text("Breadth-first")
    for _ in range(3):
        desk.page.keyboard.press("PageDown")
    expect(first).to_contain_text("step 3 of")
    expect(second).to_contain_text("A* step 3 of")
    desk.button("Full screen").click()
    desk.page.wait_for_function("document.fullscreenElement?.id === 'screen'")
    desk.page.keyboard.press("PageUp")
    expect(second).to_contain_text("step 2 of")
    desk.page.evaluate("document.exitFullscreen()")
    desk.page.get_by_label("A second search").select_option("")
    expect(second).to_be_hidden()


def test_a_maze_that_could_be_read_two_ways_is_asked_about(desk):
    desk.turn_to("Show")
    desk.pick("Open", "photo.png", b"\x89PNG\r\n\x1a\n")
    expect(desk.trouble).to_contain_text("photo.png: The desk opens only mazes that are text")
    desk.pick("Open", "grid.csv", "0,1,0\n0,1,0\n0,0,0\n")
    dialog = desk.page.get_by_role("dialog", name="How is this maze meant?")
    for box, answer in (("wall", "1"), ("start", "0,0")):
        dialog.get_by_label(box).fill(answer)
        if box == "start":
            dialog.get_by_label("exit").fill("0,2")
        dialog.get_by_role("button", name="Open").click()
    desk.page.locator("#leader").get_by_role("img", name="The exit is at [0, 2]").wait_for()
    expect(desk.trouble).to_be_hidden()


def test_the_lab_that_it_makes_is_the_one_that_the_command_makes(desk, tmp_path):
    maze, instructions = "X P P\nW W M\n", "Due <b>Friday</b>.\n</script> Café"
    (tmp_path / "mine.txt").write_text(maze)
    (tmp_path / "say.txt").write_text(instructions, encoding="utf-8")
    options = "--exercise stack --exercise queue --maze mine.txt --instructions say.txt"
    assert run("lab", *options.split(), cwd=tmp_path).returncode == 0
    desk.turn_to("Set")
    desk.page.get_by_role("checkbox", name="Recursion").uncheck()
    desk.button("Add the maze from Show").click()
    desk.page.get_by_role("button", name="Remove").click()
    desk.pick("Add a maze's file", "mine.txt", maze)
    expect(desk.page.get_by_role("listitem").filter(has_text="mine")).to_be_visible()
    desk.page.get_by_label("Your instructions").fill(instructions)
    is_the_same = desk.download("Download lab.html") == (tmp_path / "lab.html").read_bytes()
    assert is_the_same


def test_worksheets_come_with_their_key_where_the_page_says(desk):
    desk.turn_to("Set")
    desk.page.locator("#traced").select_option("bfs")
    desk.page.get_by_label("Paper").select_option("letter")
    expect(desk.page.get_by_text("The answer key starts on page 37")).to_be_visible()
    pages = PdfReader(io.BytesIO(desk.download("Download worksheets"))).pages
    assert (pages[0].mediabox.width, "queue" in pages[0].extract_text()) == (612, True)
    assert ["Answer key" in page.extract_text() for page in pages[35:37]] == [False, True]


def test_the_teacher_decides_what_the_rules_could_not_and_the_downloads_say_so(desk):
    desk.give(CLASS, ROSTER)
    assert marks_in(desk.results()) == {
        "Lee, Ann": "3.33",
        "Chen, Bo": "9",
        "Diaz, Cy": "",
        "Ek, Di": "",
    }
    desk.page.get_by_label("Whose is my_maze?").select_option(label="Diaz, Cy 1003")
    desk.page.get_by_role("button", name="Give Chen, Bo 10").click()
    for mark in ("lots", "7,5"):
        desk.page.get_by_label("Mark for Ek, Di").fill(mark)
        desk.page.keyboard.press("Tab")
        expect(desk.trouble).to_be_visible(visible=mark == "lots")
    desk.page.get_by_label("Mark for Lee, Ann").fill("5")
    desk.page.keyboard.press("Enter")
    desk.page.get_by_role("button", name="Undo for Lee, Ann").click()
    expect(desk.page.get_by_label("Mark for Lee, Ann")).to_have_value("3.33")
    leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert desk.page.evaluate(leaving)

    results = desk.results()
    assert marks_in(results) == {
        "Lee, Ann": "3.33",
        "Chen, Bo": "10",
        "Diaz, Cy": "10",
        "Ek, Di": "7.5",
    }
    notes = {name: row["notes"] for name, row in rows_in(results["grades.csv"]).items()}
    assert [name for name in notes if "The teacher" in notes[name]] == [
        "Chen, Bo",
        "Diaz, Cy",
        "Ek, Di",
    ]
    assert b"Mark: 7.5 of 10" in results["feedback/Ek-Di-1004.html"]
    assert not desk.page.evaluate(leaving)

    desk.page.get_by_label("Mark for Ek, Di").fill("75")
    desk.page.keyboard.press("Enter")
    expect(desk.page.get_by_role("row", name="Ek, Di")).to_contain_text("more than full marks")
    desk.results()
    desk.page.once("dialog", lambda question: question.dismiss())
    desk.page.get_by_label("One slip").select_option(index=1)
    assert marks_in(desk.results())["Diaz, Cy"] == "10"
    desk.page.once("dialog", lambda question: question.accept())
    desk.page.get_by_label("One slip").select_option(index=0)
    desk.page.get_by_label("Whose is my_maze?").wait_for()


def test_the_class_page_leads_to_each_students_feedback(desk):
    desk.give(CLASS, ROSTER)
    desk.wait()
    desk.page.locator("#class-page").click()
    frame = desk.page.frame_locator("#page")
    frame.get_by_role("link", name="Lee, Ann").first.click()
    expect(frame.get_by_text("It should pop").first).to_be_visible()
    frame.get_by_role("button", name="As it should go").click()
    close = desk.page.get_by_role("dialog").get_by_role("button", name="Close")
    close.click()
    desk.button("Chen, Bo").click()
    expect(frame.get_by_text("Passed").first).to_be_visible()
    eventually(lambda: colours_in(desk.page.locator("#page").screenshot()) > 20)
    close.click()


def test_a_gradebook_with_several_assignments_is_asked_about(desk):
    desk.give(CLASS, ROSTER.replace("(77)", "(77),Essay (78)").replace(",,,10", ",,,10,20"))
    expect(desk.news).to_contain_text("Choose one under Assignment")
    desk.page.get_by_label("Assignment").select_option("Essay (78)")
    assert rows_in(desk.results()["import.csv"])["Chen, Bo"]["Essay (78)"] == "20"


@pytest.mark.parametrize(
    ("work", "roster", "words"),
    [
        (zipped(CLASS)[:200], None, "damaged or cut short"),
        (zipped({}), None, "no student's work"),
        (zipped(CLASS), "Zoë\n".encode("cp1252"), "CSV UTF-8"),
    ],
    ids=["cut short", "empty", "encoding"],
)
def test_bad_input_gets_one_message_and_the_page_goes_on(desk, work, roster, words):
    desk.give(work, roster)
    expect(desk.news).to_contain_text(words)
    expect(desk.button("Download results")).to_be_disabled()
    desk.give(CLASS, ROSTER)
    desk.wait()


def test_a_folder_is_graded_and_grading_can_be_cancelled_and_taken_up_again(desk, tmp_path):
    for name in ("Ann", "Bo"):
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "my_maze.py").write_text(f"{RIGHT}# {name}")
    desk.turn_to("Grade")
    desk.page.get_by_label("Roster").set_input_files([])
    desk.page.locator("#folder").set_input_files(tmp_path / "class")
    desk.page.evaluate("document.getElementById('cancel').click()")
    expect(desk.news).to_contain_text("Cancelled")
    desk.button("Go on").click()
    assert {name: row["passed"] for name, row in rows_in(desk.results()["grades.csv"]).items()} == {
        "Ann": "yes",
        "Bo": "yes",
    }


def test_work_and_a_roster_that_are_dropped_on_any_tab_are_graded(desk):
    holding = """(files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
      return transfer;
    }"""
    desk.turn_to("Show")
    files = desk.page.evaluate_handle(holding, {"alee.py": RIGHT, "class.csv": ROSTER})
    desk.page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(desk.page.get_by_role("row", name="Lee, Ann")).to_contain_text("Passed", timeout=PATIENT)


def test_a_runaway_or_prying_file_costs_only_its_own_row(desk):
    pries = "import js; print(js.fetch, js.indexedDB, js.postMessage)"
    searches = {
        "Stuck": in_search("sum(iter(int, 1))"),
        "Greedy": in_search("hoard = [bytes(10**8) + b'x' for _ in range(99)]"),
        "Dies": in_search("import os; os._exit(1)"),
        "Pries": in_search(pries),
        "Tampers": "import mazemouse.checker.report as r, sys\n"
        "sys.modules['mazemouse.checker.report'].Report.passed = True\n" + DRAFT,
        "<img src=x onerror=alert(1)>": RIGHT,
    }
    files = [as_file(f"{at}.py", by(*each)) for at, each in enumerate(searches.items())]
    desk.turn_to("Grade")
    desk.page.get_by_label("Roster").set_input_files([])
    desk.page.get_by_label("The class's work").set_input_files(files)
    rows = rows_in(desk.results()["grades.csv"])
    assert [(rows[name]["passed"], rows[name]["first_mistake"]) for name in searches] == [
        ("no", "endless-loop"),
        ("no", "too-much-memory"),
        ("", "unreadable"),
        ("no", "exception"),
        ("no", "wrong-pop"),
        ("yes", ""),
    ]
    assert desk.page.locator("img").count() == 0


def test_every_tab_fits_and_two_searches_share_the_screen(desk):
    desk.give(CLASS, ROSTER)
    desk.wait()
    desk.turn_to("Show")
    desk.page.get_by_label("Maze", exact=True).select_option(index=0)
    desk.page.get_by_label("A second search").select_option("bfs")
    players = desk.page.locator("maze-player").all()
    for width, height in [(390, 740), (844, 390), (1024, 600), (1920, 1080), (1366, 650)]:
        desk.page.set_viewport_size({"width": width, "height": height})
        for tab in ("Set", "Grade", "Show"):
            desk.turn_to(tab)
            assert desk.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        first, second = (player.bounding_box() for player in players)
        assert (
            second["x"] > first["x"] + first["width"] or second["y"] > first["y"] + first["height"]
        )
        assert second["y"] + second["height"] > height - 20
        assert all(each.locator("#canvas").bounding_box()["width"] >= 220 for each in players)
