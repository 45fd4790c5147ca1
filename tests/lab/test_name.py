"""The name is typed once, goes into each download, and is what `grade` knows the work by."""

from classes import graded
from labs import RIGHT
from playwright.sync_api import expect

from mazemouse.exercise.starters import starter

ROSTER = "Name,ID\nSeán O'Brien-Wu,1\nAnn Lee,2\n李明,3\n"


def test_it_is_asked_once_and_written_into_each_file(waiting):
    waiting.download()
    assert waiting.file_name == "stack_my_maze.py"
    expect(waiting.page.locator("#news")).to_contain_text("no name")
    waiting.name.fill(" Ana $& Rivera/.. ")
    waiting.reload()
    for exercise in ("queue", "stack"):
        waiting.choose(exercise)
        assert waiting.download() == starter(exercise).replace("Name:", "Name: Ana $& Rivera/..")
        assert waiting.file_name == f"{exercise}_Ana_Rivera.py"


def test_where_the_file_and_the_box_disagree_the_student_is_asked(waiting):
    waiting.open("mine.py", f"#name:  Ana Rivera\n{RIGHT}".encode())
    assert waiting.download() == f"# Name: Ana Rivera\n{RIGHT}"
    expect(waiting.name).to_have_value("Ana Rivera")
    for answer in ("Bo Chen", "Ana Rivera"):
        waiting.name.fill("Bo Chen")
        waiting.press("Download")
        assert waiting.download(answer) == f"# Name: {answer}\n{RIGHT}"
        expect(waiting.name).to_have_value(answer)


def test_grade_gives_each_download_to_its_owner_or_asks(waiting):
    waiting.write(RIGHT)
    names = ["Seán O'Brien-Wu", "Mary Ann Lee", "李明", ""]
    files = {}
    for name in names:
        waiting.name.fill(name)
        text = waiting.download()
        files[waiting.file_name] = text
    assert {row.name for row in graded(files).rows} == {*names[:-1], "stack_my_maze"}
    assert {row.id for row in graded(files, ROSTER).rows if row.person and row.mark} == {"1", "3"}
