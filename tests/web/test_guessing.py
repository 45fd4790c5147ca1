"""The web player's quiz: the pointer, the keys and the queue's panel all agree."""

import pytest
from playwright.sync_api import expect
from seeing import replay_of

from mazemouse import parse
from mazemouse.web.pages import page as page_of

CORRIDOR = parse("X P P P M")


def step_of(page):
    return page.locator("maze-player").evaluate("player => player.step")


def test_by_panel_buttons_and_keys_in_every_browser(each_browser, tmp_path):
    def click(selector):
        each_browser.click(f"maze-player >> {selector}")

    def hear(words):
        each_browser.wait_for("maze-player >> #status", words)

    replay = replay_of("bfs", parse("X P P P P M"))
    (tmp_path / "bfs.html").write_text(page_of(replay, "A quiz"), "utf-8")
    each_browser.visit((tmp_path / "bfs.html").as_uri())
    each_browser.on("maze-player >> #speed", "(speed) => speed.focus()")
    each_browser.press("PageDown")
    hear("[0, 4] joins")
    assert each_browser.on("maze-player >> #speed", "(speed) => speed.value") == "300"
    click("#ask")
    click("li.entry")
    hear("move the ring from [0, 4]")
    assert each_browser.text("maze-player >> [aria-current=true] .text") == "[0, 4]"
    click("#choose")
    hear("Right first time: 1 of 1.")
    click("#west")
    each_browser.press("Enter")
    hear("Right first time: 2 of 2.")
    each_browser.on("maze-player >> #timeline", "(timeline) => timeline.focus()")
    each_browser.press("ArrowLeft")
    each_browser.wait_for("maze-player >> #counter", "step 2")
    click("#ask")
    hear("[0, 3] joins the queue. Right first time: 2 of 2.")


def test_passing_over_an_entry_does_not_move_the_cursor(visit):
    page = visit(replay_of("bfs"))
    page.get_by_role("slider").fill("30")
    page.keyboard.press("g")
    page.locator("li.entry").first.click()
    ring = page.locator("#pointed").bounding_box()
    page.locator("li.entry").last.hover()
    assert page.locator("#pointed").bounding_box() == ring
    page.keyboard.press("Enter")
    assert step_of(page) == 31


@pytest.mark.parametrize("last_guess", ["Enter", "ArrowLeft"])
def test_beside_the_exit_it_is_right_to_stay_or_to_choose_the_exit(visit, last_guess):
    page = visit(replay_of("backtrack", CORRIDOR))
    for key in ["g", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", last_guess]:
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_contain_text("over. Right first time: 3 of 4.")


def test_a_double_click_or_a_held_key_is_one_guess(visit):
    page = visit(replay_of("backtrack", CORRIDOR))
    page.keyboard.press("g")
    side = page.locator("#canvas").bounding_box()["height"]
    page.locator("#canvas").dblclick(position={"x": 3.5 * side, "y": side / 2})
    page.get_by_role("button", name="West").dblclick()
    for _ in range(2):
        page.keyboard.down("ArrowLeft")
    assert step_of(page) == 3
    expect(page.get_by_role("status")).to_contain_text("Right first time: 3 of 3.")
