"""The web player, in a real browser."""

import io
import json
import re
import subprocess
import sys

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect
from pypdfium2 import PdfDocument
from seeing import ALIKE, MAZE, replay_of, screenshot, tiles_in
from support import ROOT

from mazemouse import Location, generate, parse, solve
from mazemouse.checker.submission import Submission
from mazemouse.core.events import Variable
from mazemouse.drawing.palette import LOOKS
from mazemouse.drawing.themes import RINGS
from mazemouse.engine.grid import EXIT, IN_WALL, MOUSE, PATH, WALL
from mazemouse.exports.saving import export_replay
from mazemouse.player.guests import student_replay
from mazemouse.replay.lesson import Caption
from mazemouse.runners.here import run_here
from mazemouse.searches.table import SEARCHES
from mazemouse.web.pages import player_script, player_tag, render
from mazemouse.web.player import REFUSAL, player_data

PHONE = {"has_touch": True, "is_mobile": True}
HOSTILE = "</script><img src=x> '&\" {}"


def step_of(page):
    return page.locator("maze-player").first.evaluate("player => player.step")


def seek(page, step):
    page.get_by_role("slider", name="Step").fill(str(step))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell_under(page, selector, size=MAZE.size):
    """The row and column of the middle of something that lies over the maze."""
    box, maze = (page.locator(part).bounding_box() for part in (selector, "#canvas"))
    down = (box["y"] + box["height"] / 2 - maze["y"]) / maze["height"]
    across = (box["x"] + box["width"] / 2 - maze["x"]) / maze["width"]
    return int(down * size[0] // 1), int(across * size[1] // 1)


def students_replay(printed="", **caption):
    replay = replay_of("stack.py")
    replay.printout = dict.fromkeys(range(replay.recording.steps + 1), printed) if printed else {}
    replay.lesson = replay.lesson._replace(tell=lambda now: Caption("A step.", **caption))
    return replay


def changed_replay(example, old, new, maze):
    source = (ROOT / "examples" / example).read_text().replace(old, new)
    return student_replay(Submission("my_maze.py", source), parse(maze), run_here)


def test_a_step_that_raises_an_error_says_so(visit):
    page = visit(changed_replay("stack.py", ".append(", ".push(", "X P M"))
    expect(page.locator(".sentence")).to_contain_text("stops with an error: AttributeError")


@pytest.mark.parametrize("example", ["stack.py", "recursion.py"])
def test_a_wall_that_the_mouse_walks_into_is_still_a_wall(visit, example):
    page = visit(changed_replay(example, "self.is_path(there)", "True", "X W M"))
    page.locator("#names").evaluate("names => names.hidden = true")
    picture = screenshot(page.locator("#canvas")).convert("RGB")
    assert tiles_in(picture, (1, 3))[0, 1] == IN_WALL
    assert picture.getpixel((picture.width * 2 // 5, picture.height // 5)) == LOOKS[WALL].colour


@pytest.mark.parametrize("maze", ["P P M P X", "X W P M"], ids=repr)
def test_a_loop_that_goes_on_after_a_call_has_its_first_line_lit(visit, maze):
    replay = changed_replay("recursion.py", "", "", maze)
    page = visit(replay)
    returns = [step for step in range(1, 4) if replay.seek(step) or replay.just_taken]
    seek(page, returns[0] + 1)
    expect(page.locator("#code .lit").first).to_contain_text("for there in")


def test_lit_lines_reach_a_screen_reader_and_forced_colours_and_are_not_translated(visit):
    page = visit(students_replay(lines=[9], printed="hello"), 1920, 1080, forced_colors="active")
    lit = page.locator("#code").get_by_role("mark")
    expect(lit).to_have_text("here = self.mouse_loc")
    expect(lit).to_have_css("outline-style", "solid")
    code = page.locator(".line, samp, #variables, #names, .entry .text")
    assert not any(code.evaluate_all("all => all.map((it) => it.translate)"))


def test_the_legend_has_tracks_and_rings(visit):
    legend = visit(replay_of("backtrack")).get_by_role("list", name="Legend").inner_text()
    assert all(words in legend for words in ("track", *RINGS.values()))


def test_every_variable_can_be_reached_in_a_small_space(visit):
    variables = [Variable(f"a_long_name_{number}", "[10, 11]", None) for number in range(12)]
    page = visit(students_replay(variables=variables), 640, 300)
    page.get_by_role("list", name="Variables").press("End")
    expect(page.get_by_text("a_long_name_11")).to_be_in_viewport(ratio=0.9)
    assert page.locator("#variables .location").all_text_contents() == ["[10, 11]"] * 12


def test_it_plays_by_keyboard_and_by_a_clicker(visit):
    replay = replay_of("backtrack")
    page, last = visit(replay), replay.recording.steps
    keys = {"ArrowRight": 1, "PageDown": 2, "End": last, "ArrowLeft": last - 1, "PageUp": last - 2}
    for key, step in {**keys, "Home": 0}.items():
        page.keyboard.press(key)
        assert page.locator("#counter").text_content() == f"step {step} of {last}"
    page.keyboard.press("Space")
    expect(page.locator("#counter")).to_have_text(re.compile(r"step ([2-9]|\d\d+) of"))
    page.keyboard.press("Space")
    expect(button(page, "Start")).to_be_visible()


def test_space_presses_the_button_that_has_the_focus(visit):
    page = visit(replay_of("backtrack"))
    seek(page, 9)
    button(page, "Step back").focus()
    page.keyboard.press("Space")
    assert step_of(page) == 8
    expect(button(page, "Start")).to_be_visible()


def test_start_at_the_end_refuses_but_plays_a_students_code_again(visit):
    page = visit(replay_of("backtrack"))
    page.keyboard.press("End")
    page.keyboard.press("Space")
    assert page.get_by_role("status").inner_text().strip() == REFUSAL
    replay = replay_of("stack.py")
    replay.opens_at = 60
    page = visit(replay)
    assert step_of(page) == 60
    expect(page.get_by_role("status")).to_contain_text(replay.ending)
    page.keyboard.press("End")
    page.keyboard.press("Space")
    assert step_of(page) < 60


def test_a_deep_stack_scrolls_to_its_bottom_and_a_step_brings_the_top_back(visit):
    replay = replay_of("backtrack", generate("backtracker", 151, seed=1))
    replay.seek(replay.recording.steps)
    page, seen = visit(replay), {}
    page.keyboard.press("End")
    expect(page.locator(".ring.mouse")).to_be_visible()
    assert cell_under(page, ".ring.mouse", (151, 151)) == replay.location(replay.mouse)
    for position in [*range(0, replay.depth, 100), replay.depth - 1]:
        scroll = "(box, share) => box.scrollTop = share * box.scrollHeight"
        page.locator("#scroller").evaluate(scroll, position / replay.depth)
        expect(page.locator(f'li[aria-posinset="{position + 1}"]')).to_be_in_viewport()
        read = "rows => rows.map(row => [row.ariaPosInSet, row.querySelector('.text').innerText])"
        seen.update(page.locator("li.entry").evaluate_all(read))
    assert replay.depth > 500
    assert list(seen.values()) == [entry.text for entry in replay.entries(0, replay.depth)]
    page.keyboard.press("ArrowLeft")
    expect(page.locator("li.entry", has_text="top")).to_be_in_viewport()


def test_a_stack_piles_up_and_a_queue_has_a_front_and_a_back(visit):
    page, heights = visit(replay_of("backtrack")), []
    for step in (1, 4):
        seek(page, step)
        rows = [page.locator("li.entry", has_text=word) for word in ("top", "sentinel")]
        heights.append([row.bounding_box()["y"] for row in rows])
    (low_top, floor), (high_top, same_floor) = heights
    assert high_top < low_top < floor == pytest.approx(same_floor, abs=1)
    page = visit(replay_of("bfs"))
    seek(page, 30)
    assert page.locator("li .tag").all_text_contents() == ["front", "", "", "", "back"]


@pytest.mark.parametrize("touch", [False, True])
def test_an_entry_lights_its_cell(visit, touch):
    page = visit(replay_of("backtrack"), 390, 844, has_touch=touch)
    seek(page, 8)
    entry = page.get_by_text("[10, 19]", exact=True)
    entry.tap() if touch else entry.hover()
    assert cell_under(page, "#pointed") == (10, 19)


@pytest.mark.parametrize("marked", [(3, 4), (-1, 5), (7, 20), (20, 0), (0, -1)])
def test_the_marked_cell_is_ringed_even_off_the_grid(visit, marked):
    page = visit(students_replay(marked=Location(*marked)), 390, 844)
    assert cell_under(page, "#marked") == marked
    expect(page.locator("#marked")).to_be_in_viewport(ratio=1)


def test_after_back_the_thumb_and_the_picture_agree(visit):
    page = visit(replay_of("backtrack"))
    seek(page, 57)
    page.goto("about:blank")
    page.go_back()
    assert int(page.get_by_role("slider").input_value()) == step_of(page)


def test_on_a_phone_the_maze_and_the_buttons_keep_still(visit):
    replay = replay_of("backtrack")
    page, boxes = visit(replay, 360, 640, **PHONE), []
    for step in (0, 1, 88, replay.recording.steps):
        seek(page, step)
        boxes.append([page.locator(part).bounding_box() for part in ("#canvas", "#forward")])
    assert boxes == [boxes[0]] * 4


@pytest.mark.parametrize("size", [(320, 180), (844, 390)], ids=str)
def test_the_maze_stays_readable_and_all_that_is_printed_can_be_read(visit, size):
    printed = "\n".join([HOSTILE, *map(str, range(50)), "x" * 300])
    page = visit(students_replay(printed=printed), *size)
    assert page.locator("#canvas").bounding_box()["width"] >= 160
    page.locator("#printed").scroll_into_view_if_needed()
    expect(page.locator("samp:visible")).to_have_text([printed], use_inner_text=True)
    assert page.locator("img").count() == 0
    page.locator("#printed").press("ArrowRight")
    page.wait_for_function(
        "box => box.scrollLeft > 0", arg=page.locator("#printed").element_handle()
    )
    assert step_of(page) == 0


def test_a_screen_reader_hears_each_step_once_and_where_things_are(visit):
    page = visit(replay_of("backtrack"))
    assert page.locator("[aria-live], [role=status], [role=alert], output").count() == 1
    watch = """status => {
        status.heard = 0;
        new MutationObserver((changes) => status.heard += changes.length)
            .observe(status, {childList: true, subtree: true, characterData: true});
    }"""
    page.get_by_role("status").evaluate(watch)
    page.keyboard.press("ArrowRight")
    assert page.get_by_role("status").evaluate("status => status.heard") == 1
    assert page.get_by_role("list", name="Stack", exact=True).get_by_role("listitem").count() == 2
    name = f"The mouse is at [13, 18]. The exit is at {MAZE.exits[0]}."
    expect(page.get_by_role("img", name=name)).to_be_visible()


def assert_fits_and_passes_axe(page, width):
    assert page.evaluate("document.documentElement.scrollWidth") == width
    findings = Axe().run(page).response["violations"]
    assert [each for each in findings if each["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("width", [320, 390, 1280])
def test_by_touch_alone(visit, width):
    page = visit(replay_of("backtrack"), width, 720, **PHONE)
    for name in ("Code", "Last step", "First step", "Step forward", "Step forward", "Step back"):
        button(page, name).tap()
    assert step_of(page) == 1
    assert_fits_and_passes_axe(page, width)
    for name in ("Where next?", "South"):
        button(page, name).tap()
    assert page.get_by_role("status").inner_text().startswith("Not there. South is open")
    assert_fits_and_passes_axe(page, width)
    side = page.locator("#canvas").bounding_box()["width"] / 20
    page.locator("#canvas").tap(position={"x": 18.5 * side, "y": 12.5 * side})
    assert step_of(page) == 2


@pytest.mark.parametrize("width", [320, 390, 1280])
def test_by_keyboard_alone_and_in_the_dark(visit, width):
    page = visit(students_replay(printed="hello", lines=[9]), width, 720, color_scheme="dark")
    panels = ["memory", "code", "printed", "legend"]
    buttons = ["first", "back", "play", "forward", "last", "timeline", "speed"]
    reached = []
    while "speed" not in reached and len(reached) < 20:
        page.keyboard.press("Tab")
        reached.append(page.locator("#player :focus").get_attribute("id"))
        if reached[-1] == "forward":
            page.keyboard.press("Enter")
    shown = [name for name in panels if page.locator(f"#{name}").is_visible()]
    shown = [name.replace("memory", "scroller") for name in shown]
    assert reached == ["maze", *(f"{name}Tab" for name in panels), *shown, *buttons]
    assert step_of(page) == 1
    assert_fits_and_passes_axe(page, width)


def test_on_paper_the_maze_is_large_and_at_its_step(visit):
    replay = replay_of("backtrack")
    page = visit(replay, 360, 640, color_scheme="dark")
    seek(page, 88)
    replay.seek(88)
    (sheet,) = PdfDocument(page.pdf())
    image = sheet.render(scale=254 / 72).to_pil().convert("RGB")  # ten pixels a millimetre
    is_wall = (np.asarray(image) == LOOKS[WALL].colour).all(axis=2)
    is_wall[:, is_wall.sum(axis=0) < 60] = False  # the legend has a wall too
    is_wall[is_wall.sum(axis=1) < 60] = False
    left, top, right, bottom = Image.fromarray(is_wall).getbbox()
    bevel = 4
    maze = image.crop((left - bevel, top - bevel, right + bevel, bottom + bevel))
    assert maze.width > 800
    np.testing.assert_array_equal(tiles_in(maze, MAZE.size), ALIKE[replay.picture()])
    assert "is a dead end" in sheet.get_textpage().get_text_bounded()


def test_players_on_one_page_share_nothing_and_take_no_style_from_it(visit):
    style = "<style>* { color: red; letter-spacing: 9px } button { display: none }</style>"
    players = "".join(solve(MAZE, search)._repr_html_() for search in ("backtrack", "bfs"))
    page = visit(style + players)
    page.keyboard.press("End")
    page.get_by_role("img").first.click()
    page.keyboard.press("ArrowRight")
    assert page.locator("#depth").all_text_contents() == ["depth 2", "length 1"]
    replay = replay_of("backtrack")
    replay.seek(1)
    seen = tiles_in(screenshot(page.locator("#canvas").first), MAZE.size)
    np.testing.assert_array_equal(seen == WALL, replay.picture() == WALL)
    expect(page.locator("#title").first).to_have_css("letter-spacing", "normal")
    assert Image.open(io.BytesIO(MAZE._repr_png_())).size == (480, 480)


@pytest.mark.parametrize(
    "box", ["", "display: flex", "display: flex; flex-direction: column; height: 9px"], ids=str
)
def test_a_player_that_is_given_no_height_shows_its_maze(visit, box):
    player = player_tag(replay_of("backtrack"))
    page = visit(f'<div style="{box}">{player}</div>{player_script()}', width=900)
    assert page.locator("#canvas").bounding_box()["height"] > 200


def test_on_a_phone_on_its_side_a_pages_player_is_no_taller_than_the_screen(visit):
    player = player_tag(replay_of("backtrack")) + player_script()
    page = visit(
        render("mazemouse.grading", "base.html").replace("<body>", f"<body>{player}"), 844, 390
    )
    assert page.locator("maze-player").bounding_box()["height"] == 390


def test_a_page_can_load_new_data_and_hear_the_lit_lines(visit):
    page = visit(player_tag(replay_of("bfs"), "no-code") + player_script())
    button(page, "Where next?").click()
    expect(page.get_by_role("status")).to_contain_text("Which cell is taken next?")
    replay = replay_of("stack.py")
    replay.opens_at = 7
    load = """(player, data) => new Promise((done) => {
        player.addEventListener("step", (event) => done(event.detail));
        player.load(data);
    })"""
    heard = page.locator("maze-player").evaluate(load, json.loads(json.dumps(player_data(replay))))
    replay.seek(7)
    assert heard == {"step": 7, "lines": sorted(replay.caption.lines)}
    expect(page.locator("#code")).to_be_hidden()


def test_a_follower_has_no_buttons_and_is_moved_by_the_page(visit):
    players = player_tag(replay_of("bfs"), "whole-page") + player_tag(replay_of("astar"), "follows")
    page = visit(players + player_script())
    follower = page.locator("[follows]")
    follow = "it => it.previousSibling.addEventListener('step', (e) => it.seek(e.detail.step))"
    follower.evaluate(follow)
    follower.get_by_role("img").click()
    page.keyboard.press("ArrowRight")
    assert page.locator("maze-player").evaluate_all("all => all.map(it => it.step)") == [1, 1]
    assert follower.locator("button:visible, input:visible, select:visible").count() == 0


def test_the_pages_keys_are_not_heard_from_a_field_or_a_dialog_or_while_hidden(visit):
    others = "<input id=a><textarea id=b></textarea><dialog open><button id=c></button></dialog>"
    player = player_tag(replay_of("bfs"), "whole-page")
    page = visit(f"{others}<main>{player}</main>{player_script()}")
    page.keyboard.press("ArrowRight")
    page.locator("main").evaluate("main => main.hidden = true")
    page.keyboard.press("ArrowRight")
    page.locator("main").evaluate("main => main.hidden = false")
    for field in ("#a", "#b", "#c"):
        page.locator(field).press("ArrowRight")
    assert step_of(page) == 1


def test_the_grid_alone_draws_letters_and_tells_of_a_drag(visit):
    page = visit(f'{player_script()}<maze-grid style="height: 300px"></maze-grid>')
    page.locator("maze-grid").evaluate("""grid => {
        grid.showLetters(["XPM", "WPW"]);
        grid.heard = [];
        for (const name of ["cellpress", "celldrag"]) {
            grid.addEventListener(name, ({detail}) => grid.heard.push([name, detail.column]));
        }
    }""")
    seen = tiles_in(screenshot(page.locator("#canvas")), (2, 3))
    assert seen.tolist() == [[EXIT, PATH, MOUSE], [WALL, PATH, WALL]]
    page.locator("#canvas").hover(position={"x": 9, "y": 9})
    page.mouse.down()
    page.mouse.move(1270, 50, steps=40)
    page.mouse.up()
    page.locator("#canvas").hover(position={"x": 9, "y": 9})
    heard = page.locator("maze-grid").evaluate("grid => grid.heard")
    assert heard == [["cellpress", 0], ["celldrag", 1], ["celldrag", 2]]


@pytest.mark.parametrize("search", SEARCHES)
def test_the_longest_classic_search_of_many_is_under_100_kb(tmp_path, search):
    mazes = [generate(seed=seed) for seed in range(500)]
    maze = max(mazes, key=lambda maze: solve(maze, search).steps)
    export_replay(maze, replay_of(search, maze), tmp_path / "replay.html")
    assert (tmp_path / "replay.html").stat().st_size < 100_000


def test_the_data_needs_nothing_that_a_browsers_python_lacks():
    lacking = {"PIL", "jinja2", "numba", "charset_normalizer", "concurrent"}
    program = f"import sys, mazemouse.web.player; print({lacking} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
