"""Run and Check, in Chromium, from a file, with the network off."""

import re

import pytest
from labs import PASSED, RIGHT, WRONG, Lab, commands_report, finish, search_that
from playwright.sync_api import expect
from seeing import screenshot
from support import ROOT, SHORTEST


def test_a_student_writes_runs_checks_fixes_and_hands_in(lab, tmp_path):
    lab.run(WRONG)
    expect(finish(lab.player)).to_contain_text("Pops the wrong cell")

    (mistake,) = lab.check()["mistakes"]
    for words in ("Not passed yet", mistake["title"], mistake["message"]):
        expect(lab.report).to_contain_text(words)
    assert lab.lines("marked") == ["self.move_to(self.stack.pop(0))"]
    expect(lab.player).to_contain_text(f"step {mistake['step']} of")
    maze = screenshot(lab.player.locator("maze-grid canvas"))
    assert maze.height > 60
    assert len(maze.getcolors(2**24)) > 4

    lab.press(f"Line {mistake['line']}")
    for key in ("ArrowLeft", "ArrowLeft", "Backspace"):
        lab.page.keyboard.press(key)
    expect(lab.page.get_by_text("You have changed your code")).to_be_visible()
    lab.check()
    expect(lab.report).to_contain_text(PASSED)
    assert lab.lines("marked") == []
    assert commands_report(lab.download(), tmp_path)["passed"]


def test_run_shows_their_stack_their_lines_and_their_printing(lab):
    lab.run(search_that('print("at", self.mouse_loc)'))
    lab.player.get_by_role("button", name="First step").click()
    lab.player.get_by_role("button", name="Step forward").click()
    expect(lab.player.get_by_role("group", name="Printed")).to_contain_text("at [2, 10]")
    expect(lab.player.get_by_role("list", name="Stack").get_by_role("listitem")).to_have_count(2)
    assert "self.stack.append(here)" in lab.lines("lit")
    assert "return Status.EXIT_FOUND" not in lab.lines("lit")
    expect(finish(lab.player)).to_contain_text("Mouse found an exit!")
    lab.editor.press("Enter")
    assert lab.lines("lit") == [], "the lines of older code stay lit"


def test_recursion_runs_on_each_maze_that_is_picked(lab):
    lab.choose("Recursion")
    lab.run((ROOT / "examples" / "recursion.py").read_text(encoding="utf-8"))
    lab.maze.select_option(lab.maze.get_by_text("No way out").text_content())
    lab.wait_for_result()
    expect(finish(lab.player)).to_contain_text("could not find an exit")
    lab.turn_to("Demonstration")
    lab.press("New maze")
    lab.demonstration.get_by_role("img", name="20 rows by 20").wait_for()
    lab.turn_to("Your mouse")
    lab.player.get_by_role("img", name="20 rows by 20").wait_for()
    expect(finish(lab.player)).to_contain_text("Mouse found an exit!")


def test_run_gives_the_account_that_check_gives(lab):
    backs_up_too_soon = RIGHT.replace(
        "return Status.SEARCHING\n", "return Status.SEARCHING\n            break\n", 1
    )
    (mistake,) = lab.check(backs_up_too_soon)["mistakes"]
    lab.run()
    for words in (mistake["title"], "It should look there", mistake["about_line"]):
        expect(lab.report).to_contain_text(words)
    assert lab.lines("marked") == ["break"]


def test_one_button_plays_the_step_as_it_should_go(lab):
    (mistake,) = lab.check(WRONG)["mistakes"]
    status, variables = (
        lab.player.get_by_role("status"),
        lab.player.get_by_role("list", name="Variables"),
    )
    theirs = status.text_content()
    expect(variables).to_contain_text("here = [")
    expect(lab.player.locator("maze-grid .name").get_by_text("here", exact=True)).to_be_visible()
    lab.press("As it should go")
    expect(status).to_contain_text("This is how that step should go")
    expect(status).to_contain_text(re.search(r"\[\d, \d\]", mistake["instead"])[0])
    assert (lab.lines("lit"), variables.count()) == ([], 0)
    lab.press("As it should go")
    expect(status).to_have_text(theirs)


def test_the_queue_is_demonstrated_run_and_checked(lab):
    lab.choose("Queue")
    expect(lab.demonstration).to_contain_text("Breadth-first")
    lab.check(RIGHT)
    expect(lab.report).to_contain_text("Answers another exercise")
    lab.check(SHORTEST.replace("popleft", "pop"))
    expect(lab.report).to_contain_text("Shortest: 2 moves")
    lab.run(SHORTEST)
    expect(finish(lab.player)).to_contain_text("returns a route of")
    expect(lab.player.get_by_role("group", name="Queue")).to_be_attached()
    assert lab.check()["passed"]
    expect(lab.report).to_contain_text("Can you beat breadth-first?")


def test_check_shows_each_check_as_it_is_made(lab):
    lab.page.evaluate("""() => {
      const progress = document.getElementById("progress");
      window.ticks = new Set();
      const count = () => ticks.add(progress.querySelectorAll("li.done").length);
      new MutationObserver(count).observe(progress, { childList: true });
    }""")
    lab.check(RIGHT)
    assert lab.page.evaluate("[...ticks]") == list(range(13))


def test_a_file_that_cannot_run_gets_its_line_and_no_player(lab):
    lab.run(RIGHT.replace("if self.is_exit(there):", "if self.is_exit(there)"))
    assert lab.lines("marked") == ["if self.is_exit(there)"]
    expect(lab.player).to_be_hidden()


def test_printing_is_shown_even_with_no_search_to_play(lab):
    lab.run('print("hello, maze")')
    expect(lab.report).to_contain_text("hello, maze")


def test_a_flood_of_printing_is_cut_with_a_note_and_later_steps_still_print(lab):
    flood = "if len(self.stack) == 1: print('a line of the flood\\n' * 5000)"
    lab.run(search_that(flood, "print('depth', len(self.stack))"))
    finish(lab.player)
    for words in ("the rest is left out", "depth 2"):
        expect(lab.player.get_by_role("group", name="Printed")).to_contain_text(words)


def test_the_lit_lines_are_brought_into_view_on_a_tablet(lab):
    lab.page.set_viewport_size({"width": 820, "height": 1180})
    lab.run(search_that(*["pass"] * 30))
    finish(lab.player)
    while "pops" not in lab.player.get_by_role("status").text_content():
        lab.player.get_by_role("button", name="Step back").click()
    expect(lab.editor.locator(".lit", has_text="self.stack.pop()")).to_be_in_viewport(ratio=0.5)


def test_the_shortcuts_work_outside_the_editor(lab):
    lab.run(RIGHT)
    lab.page.keyboard.press("ControlOrMeta+Shift+Enter")
    expect(lab.report).to_contain_text(PASSED)
    lab.name.press("ControlOrMeta+Enter")
    expect(lab.player).to_be_visible()
    with lab.page.expect_download() as downloading:
        lab.page.keyboard.press("ControlOrMeta+s")
    assert downloading.value.suggested_filename == "stack_my_maze.py"


def test_a_browser_that_translates_the_page_leaves_code_alone(lab):
    lab.choose("Queue")
    lab.check(SHORTEST.replace("popleft", "pop"))
    code = lab.page.locator("pre, code, dt, textarea, .cm-content")
    assert lab.report.locator("pre").count() and lab.page.locator("#task pre").count()
    assert not any(code.evaluate_all("(all) => all.map((it) => it.translate)"))


def test_python_is_not_said_to_be_ready_while_it_starts_again(lab):
    expect(lab.page.locator("#python")).to_contain_text("ready")
    lab.write(search_that("import os", "os._exit(1)"))
    lab.press("Run")
    expect(lab.page.locator("#python")).to_contain_text("starting")
    lab.wait_for_result()


def test_their_code_can_use_the_library(lab):
    lab.run(search_that("import mazemouse", "print(mazemouse.parse('XPPM').size)"))
    expect(lab.player.get_by_role("group", name="Printed")).to_contain_text("(1, 4)")


def test_a_traceback_of_thousands_of_calls_does_not_crash_python(lab):
    lab.check(RIGHT)  # whose large mazes raise the limit on recursion
    lab.run(search_that("again = lambda: again()", "again()"))
    expect(lab.report).to_contain_text("Line")
    expect(lab.report).not_to_contain_text("Python itself ended")


def test_a_repair_that_gets_stuck_is_not_blamed_on_the_student(lab):
    source = search_that("if 1 == 2: sum(range(10**12))", "self.mouse_loc = None", "return 0")
    with lab.page.expect_console_message(lambda said: "stuck" in said.text, timeout=120_000):
        report = lab.check(source)
    assert report["checks"]["The file runs and has a search"]
    assert report["mistakes"][0]["step"] == 1


def test_students_text_stays_text(lab):
    markup = "<img src=x onerror=alert(1)></script>"
    lab.check(search_that(f"print({markup!r})", f"raise ValueError({markup!r})"))
    expect(lab.report).to_contain_text(markup)
    expect(lab.player.get_by_role("group", name="Printed")).to_contain_text(markup)
    assert lab.page.locator("img").count() == 0


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["while True: print('flood ' * 99)"], "Endless loop, or too much work for one step"),
        (["hoard = []", "while True: hoard.append(bytes(10**7))"], "memory"),
        (["text = 'a'", "while True: text += text"], "memory"),
        (["sum(iter(int, 1))"], "Endless loop"),
        (["import os", "os._exit(1)"], "Python itself ended"),
    ],
    ids=["flood", "memory hog", "fatal memory hog", "stuck inside Python", "dead worker"],
)
def test_runaway_code_gets_its_message_and_the_next_run_works(lab, lines, words):
    lab.run(search_that(*lines))
    expect(lab.report).to_contain_text(words, ignore_case=True)
    lab.run(RIGHT)
    expect(finish(lab.player)).to_contain_text("Mouse found an exit!")


def test_the_page_works_while_python_is_stuck_and_stop_ends_it(context, lab_file):
    context.add_init_script("window.setInterval = () => {}")  # only Stop can end it
    lab = Lab(context, lab_file.as_uri())
    lab.run(RIGHT)
    lab.write(search_that("sum(iter(int, 1))"))
    lab.press("Check")
    lab.write(RIGHT)
    lab.press("Stop")
    expect(lab.page.get_by_text("Write your search")).to_be_visible()
    assert lab.check()["passed"]


def test_what_is_pressed_while_python_starts_is_all_done_in_turn(context, lab_file):
    lab = Lab(context, lab_file.as_uri())
    lab.write(RIGHT)
    lab.page.evaluate("['run', 'stop', 'run'].forEach((id) => document.getElementById(id).click())")
    expect(lab.player).to_be_visible(timeout=120_000)
    lab.page.evaluate("['new-maze', 'check'].forEach((id) => document.getElementById(id).click())")
    expect(lab.report).to_contain_text("12 of 12")


def test_the_choice_of_maze_keeps_the_keyboard_through_a_run(lab):
    lab.run(RIGHT)
    lab.maze.press("ArrowDown")
    lab.wait_for_result()
    expect(lab.maze).to_be_focused()
