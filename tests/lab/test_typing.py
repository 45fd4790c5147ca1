"""The editor makes no error of its own, whatever is typed or pasted."""

import ast

import pytest
from labs import RIGHT

from mazemouse.exercise.starters import starter

PLACEHOLDER = "...  # your code goes here"
TABBED = RIGHT.replace("    ", "\t")
LEFT, RIGHT_QUOTE, APOSTROPHE = "\u201c", "\u201d", "\u2019"


def test_a_line_that_is_added_to_tabbed_code_has_tabs(waiting):
    waiting.editor.press("ControlOrMeta+a")
    waiting.paste(TABBED.rstrip())
    waiting.page.keyboard.type("\nif True:\npass")
    assert waiting.download() == f"{TABBED}\tif True:\n\t\tpass"


@pytest.mark.parametrize(
    ("pasted", "plain"),
    [
        ("if self:\n\t\t\treturn", "if self:\n            return"),
        ("if\u00a0self:\n" + "\u00a0" * 12 + "return", "if self:\n            return"),
        (f"print({LEFT}hi{RIGHT_QUOTE})", 'print("hi")'),
        (f"print('Zoe{APOSTROPHE}s')", f"print('Zoe{APOSTROPHE}s')"),
    ],
    ids=["tabs", "no-break spaces", "curly quotes", "a curly quote in a string"],
)
def test_what_is_pasted_is_made_plain(waiting, pasted, plain):
    waiting.paste(pasted)
    text = waiting.download()
    assert text == starter("stack").replace(PLACEHOLDER, plain)
    ast.parse(text)


def test_curly_quotes_are_typed_as_plain_ones(waiting):
    waiting.editor.focus()
    waiting.page.keyboard.type(f"print({LEFT}hi{RIGHT_QUOTE})")
    assert waiting.download() == starter("stack").replace(PLACEHOLDER, 'print("hi")')


def test_leaving_by_keyboard_and_coming_back_still_types_over_the_placeholder(waiting):
    waiting.page.locator("#download").focus()
    for key in ("Tab", "Escape", "Tab", "Shift+Tab", "x"):
        waiting.page.keyboard.press(key)
    assert waiting.download() == starter("stack").replace(PLACEHOLDER, "x")
