"""A student's own maze is made by pointer or by keyboard, and is never lost."""

from labs import RIGHT, finish
from playwright.sync_api import expect
from support import eventually

BLANK = ["P" * 11] * 3 + ["XPPPPPPPPPM"] + ["P" * 11] * 3


def wait_for_drawing(lab, *rows):
    """The rows are those at the top of an empty maze."""
    eventually(lambda: lab.drawing() == "/".join([*rows, *BLANK[len(rows) :]]))


def test_draw_goes_on_with_the_drawing_and_cancel_takes_back_only_new_strokes(lab):
    lab.press("Draw")
    lab.press("Empty maze")
    lab.page.locator("#grid").press("Space")
    wait_for_drawing(lab, "WPPPPPPPPPP")
    lab.reload()
    for key, leave in [("Right", "Escape"), ("Down", "Cancel")]:
        lab.press("Draw")
        lab.page.keyboard.press(f"Arrow{key}")
        lab.page.keyboard.press("Space")
        if leave == "Escape":
            wait_for_drawing(lab, "WWPPPPPPPPP")
            lab.page.keyboard.press(leave)
            expect(lab.maze).to_have_value("Your drawing")
        else:
            lab.press(leave)
    lab.press("Draw")
    wait_for_drawing(lab, "WWPPPPPPPPP")
    lab.press("Done")


def test_it_opens_by_keyboard_and_shift_with_an_arrow_builds_a_wall(lab):
    lab.page.get_by_role("button", name="Draw").press("Enter")
    expect(lab.page.locator("#cursor")).to_have_text("Row 0, column 0")
    lab.press("Empty maze")
    for _ in range(5):
        lab.page.locator("#grid").press("Shift+ArrowRight")
    wait_for_drawing(lab, "WWWWWWPPPPP")
    lab.press("Cancel")


def test_on_any_screen_the_whole_maze_and_the_buttons_are_in_view(waiting):
    waiting.press("Draw")
    for width, height in [(320, 568), (568, 320), (844, 390), (1366, 650)]:
        waiting.page.set_viewport_size({"width": width, "height": height})
        for part in ("#grid", "#drawing .answers"):
            expect(waiting.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_maze_is_drawn_by_pointer_and_by_keyboard(lab):
    lab.run(RIGHT)
    lab.press("Draw")
    lab.press("Empty maze")
    grid = lab.page.locator("#grid")
    expect(grid.locator(".column")).to_have_count(11)
    box = grid.locator("canvas").bounding_box()
    middle = box["x"] + box["width"] / 2
    lab.page.mouse.move(middle, box["y"] + box["height"] - 5)
    lab.page.mouse.down()
    lab.page.mouse.move(middle, box["y"] + box["height"] * 1.5 / 7)  # a wall, but for its top cell
    lab.page.mouse.up()
    for key in [*["ArrowRight"] * 5, "Space", "Escape"]:
        grid.press(key)
    expect(lab.maze).to_have_value("Your drawing")
    lab.wait_for_result()
    expect(finish(lab.player)).to_contain_text("could not find an exit")
    lab.turn_to("Demonstration")
    lab.demonstration.get_by_role("img", name="The exit is at [3, 0]").wait_for()
    expect(finish(lab.demonstration)).to_contain_text("could not find an exit")
