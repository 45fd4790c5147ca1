"""Three exercises as a unit, and a teacher's own lab."""

import pytest
from labs import RIGHT, WRONG, Lab, finish
from playwright.sync_api import expect
from support import RECURSIVE, SHORTEST, run

from mazemouse.exercise.table import EXERCISES


def passed(lab):
    return lab.page.get_by_title("Passed").evaluate_all("(all) => all.map((it) => it.value)")


def test_each_pass_is_shown_and_leads_on_until_all_are_passed(lab):
    lab.check(WRONG)
    assert passed(lab) == []
    lab.check(RIGHT)
    lab.press("Go on to Recursion")
    lab.check(RIGHT)
    expect(lab.report).to_contain_text("Answers another exercise")
    assert passed(lab) == ["stack"]
    lab.check(RECURSIVE)
    lab.press("Go on to Queue")
    lab.check(SHORTEST)
    expect(lab.report).to_contain_text("hand in")
    expect(lab.report).not_to_contain_text("Go on")
    lab.reload()
    assert passed(lab) == ["stack", "recursion", "queue"]
    lab.write("# not yet checked\n")
    assert passed(lab) == ["stack", "recursion"]


def test_the_task_has_the_rules_that_messages_cite(waiting):
    waiting.turn_to("Task")
    rules = waiting.page.get_by_role("region", name="The task").get_by_role("listitem")
    for name, exercise in EXERCISES.items():
        waiting.choose(name)
        expect(rules).to_have_text([rule.words for rule in exercise.rules])


def test_each_search_is_demonstrated_before_python_has_loaded(waiting):
    waiting.maze.select_option(waiting.maze.get_by_text("An open room").text_content())
    for title in ("A*", "Breadth-first", "Backtracking as recursion", "Backtracking"):
        waiting.page.get_by_role("combobox", name="Search").select_option(label=title)
        expect(waiting.demonstration.locator("#title")).to_have_text(title)
        expect(finish(waiting.demonstration)).to_contain_text("found an exit")


def test_a_link_opens_at_its_exercise(context, file_without_python):
    lab = Lab(context, f"{file_without_python.as_uri()}#queue")
    expect(lab.editor).to_contain_text("def find_route")
    lab.choose("Recursion")
    lab.reload()
    expect(lab.editor).to_contain_text("def explore")
    lab.page.evaluate("location.hash = 'Stack'")
    expect(lab.editor).to_contain_text("def search_maze")
    lab.page.evaluate("location.hash = 'no-such-exercise'")
    lab.reload()
    expect(lab.editor).to_contain_text("class MyMaze")


def test_a_teachers_exercises_mazes_and_words_are_shown_and_stay_text(context, tmp_path):
    words = "Due <b>Friday</b>, in the café.\n\n  </script><img src=x> {{ 1 + 1 }}"
    (tmp_path / "say.txt").write_bytes(words.replace("\n", "\r\n").encode("utf-16"))
    (tmp_path / "Q&amp;A.txt").write_text("X P P\nW W M\n")
    options = "--exercise queue --exercise stack --maze Q&amp;A.txt --instructions say.txt"
    (tmp_path / "Your drawing.txt").write_text("X M\n")
    assert run("lab", *options.split(), "--maze", "Your drawing.txt", cwd=tmp_path).returncode == 0
    lab = Lab(context, (tmp_path / "lab.html").as_uri())
    expect(lab.page.locator("#exercises label")).to_have_text(["Queue", "Stack"])
    expect(lab.page.locator("#instructions")).to_be_visible()
    assert lab.page.locator("#instructions").inner_text() == words
    lab.run(SHORTEST)
    expect(lab.maze).to_have_value("Q&amp;A")
    expect(lab.maze).to_contain_text("Your drawing")
    for player, tab in [(lab.player, "Your mouse"), (lab.demonstration, "Demonstration")]:
        lab.turn_to(tab)
        player.get_by_role("img", name="2 rows by 3").wait_for()
    assert lab.troubles == []


@pytest.mark.parametrize(
    ("option", "data", "words"),
    [
        ("--instructions", None, "Cannot read mine.txt"),
        ("--instructions", b"PK\3\4\0\0\0\x08\0\xff\0", "mine.txt: This is a binary file"),
        ("--instructions", rb"{\rtf1\ansi Due Friday}", "mine.txt is rich text"),
        ("--instructions", "é".encode() * 2**20, "instructions are too long"),
        ("--instructions", b"\n", "mine.txt is empty"),
        ("--maze", b"", "mine.txt"),
        ("--maze", b"X" + b"P" * 20_000 + b"M", "12,000"),
    ],
    ids=["missing", "Word", "rich text", "long", "empty", "no maze", "large maze"],
)
def test_a_bad_file_gets_one_message_and_no_lab_is_written(tmp_path, option, data, words):
    if data is not None:
        (tmp_path / "mine.txt").write_bytes(data)
    refusal = run("lab", option, "mine.txt", cwd=tmp_path)
    assert (refusal.returncode, refusal.stderr.count("\n")) == (2, 1)
    assert words in refusal.stderr
    assert not (tmp_path / "lab.html").exists()
