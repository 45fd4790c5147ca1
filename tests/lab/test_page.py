"""What the page holds, and how it can be used."""

import base64
import gzip
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from labs import RIGHT, WRONG, Lab
from playwright.sync_api import expect
from support import ROOT, run

from mazemouse.lab.facts import lab_facts
from mazemouse.lab.page import LAB, lab_page

PUT_THE_CLOCK_ON = "(ms) => { const { now } = Date; Date.now = () => now() + ms; }"


def test_the_demonstration_plays_and_asks_before_python_has_loaded(waiting):
    demonstration = waiting.demonstration
    expect(demonstration).to_contain_text(re.compile(r"step ([3-9]|\d\d) of"))
    waiting.choose("Recursion")
    waiting.maze.select_option(index=2)
    expect(demonstration).to_contain_text("explore([2, 8])")
    waiting.press("First step")
    waiting.press("Where next?")
    waiting.press("East")
    expect(demonstration.get_by_role("status")).to_contain_text("Not there")
    expect(waiting.page.locator("#python")).to_contain_text("starting")


def test_the_task_comes_beside_the_code_and_the_editor_indents_and_undoes(waiting):
    waiting.editor.get_by_text("your code goes here").click()
    task = waiting.page.get_by_role("region", name="The task")
    expect(task.get_by_text("self.stack.append(loc)")).to_be_visible()
    expect(waiting.editor).not_to_contain_text("self.stack")
    waiting.page.keyboard.press("End")
    waiting.page.keyboard.type("\nif True:\npass")
    assert "\n        if True:\n            pass\n" in waiting.download()
    expect(waiting.editor.locator(".tok-keyword").get_by_text("pass")).to_be_visible()
    for _ in range(4):
        waiting.editor.press("ControlOrMeta+z")
    assert "if True" not in waiting.download()


def test_everything_is_reached_by_keyboard_and_the_editor_is_no_trap(waiting):
    keyboard = waiting.page.keyboard

    def focused():
        name = "(each) => each.id || each.ariaLabel"
        return waiting.page.evaluate(f"({name})(document.activeElement)")

    before = waiting.download()
    waiting.reload()
    reached = []
    while "show-licences" not in reached and len(reached) < 40:
        keyboard.press("Tab")
        reached.append(focused())
    wanted = ["Stack", "name", "download", "Your code", "run", "check", "task-tab", "maze", "draw"]
    assert [name for name in reached if name in wanted] == wanted
    assert waiting.download() == before

    keyboard.press("Tab")
    keyboard.type("here = 1")
    assert "\n        here = 1\n" in waiting.editor.inner_text()
    keyboard.press("Tab")
    assert focused() == "Your code"
    keyboard.press("Escape")
    waiting.page.evaluate(f"({PUT_THE_CLOCK_ON})(5000)")  # CodeMirror alone forgets in 2 s
    keyboard.press("Tab")
    assert focused() == "run"


def test_on_a_slow_computer_tab_still_leads_to_the_placeholder(waiting):
    waiting.page.evaluate(f"addEventListener('focusin', () => ({PUT_THE_CLOCK_ON})(300))")
    waiting.page.locator("#download").focus()
    while not waiting.editor.evaluate("(editor) => editor === document.activeElement"):
        waiting.page.keyboard.press("Tab")
    waiting.page.keyboard.type("here = 1")
    assert "\n        here = 1\n" in waiting.download()


@pytest.mark.parametrize(
    ("width", "height", "scheme"),
    [(1366, 650, "light"), (1024, 700, "dark"), (768, 1024, "light"), (360, 740, "dark")],
)
def test_it_fits_the_screen_and_passes_axe(lab, width, height, scheme):
    lab.page.set_viewport_size({"width": width, "height": height})
    lab.page.emulate_media(color_scheme=scheme)
    lab.check(WRONG)
    for tab in ("Your mouse", "Task", "Demonstration"):
        lab.turn_to(tab)
        assert lab.page.evaluate("document.documentElement.scrollWidth") <= width
        if width > height:
            assert lab.page.evaluate("document.documentElement.scrollHeight") <= height
        if width == 1366 or tab == "Your mouse":
            findings = Axe().run(lab.page).response["violations"]
            assert [each for each in findings if each["impact"] in ("serious", "critical")] == []


def test_one_exercise_can_be_set(context, tmp_path):
    path = tmp_path / "recursion.html"
    path.write_text(lab_page(lab_facts(["recursion"], [], "")), encoding="utf-8")
    lab = Lab(context, path.as_uri())
    expect(lab.editor).to_contain_text("def explore")
    assert lab.page.get_by_role("radio").count() == 0
    assert lab.check(RIGHT)["checks_passed"] == 0
    expect(lab.report).to_contain_text("The exercise was to write explore")


def test_it_is_small_and_holds_no_answer_and_nothing_of_this_machine(lab_file):
    page = lab_file.read_text(encoding="utf-8")
    assert len(page.encode()) <= 15_000_000
    archive = gzip.decompress(base64.b64decode(re.search(r'id="archive"[^>]*>([^<]*)', page)[1]))
    for secret in ("worked answer", "self.move_to(", "self.explore(there)", str(ROOT)):
        assert secret not in page
        assert secret.encode() not in archive


def test_it_carries_the_licences(waiting):
    waiting.press("Licences")
    dialog = waiting.page.get_by_role("dialog")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "NumPy Developers",
        "Marijn Haverbeke",
        "Emscripten authors",
        (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()[2],
    ):
        expect(dialog).to_contain_text(words)


def test_the_command_replaces_only_a_lab(lab_file, tmp_path):
    for name in ("index.html", "my_maze.py"):
        (tmp_path / name).write_text("mine")
        refusal = run("lab", "-o", name, cwd=tmp_path)
        assert (refusal.returncode, refusal.stderr.count("\n")) == (2, 1)
        assert (tmp_path / name).read_text() == "mine"
    assert LAB.recognises(lab_file)
