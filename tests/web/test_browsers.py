"""An exported replay plays in every browser, or says why it cannot."""

import io

import pytest
from browsers import LAPTOP, PHONE
from labs import serving
from PIL import Image

from mazemouse import parse, save, solve


@pytest.fixture
def replay_file(tmp_path):
    save(solve(parse("X P P M")), tmp_path / "replay.html")
    return tmp_path / "replay.html"


def test_it_fits_and_plays_to_its_end(each_browser, replay_file):
    each_browser.visit(replay_file.as_uri())
    for size in (LAPTOP, PHONE):
        each_browser.resize(*size)
        assert each_browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
    each_browser.click("maze-player >> [aria-label='Last step']")
    each_browser.wait_for("maze-player >> [role=status]", "Mouse found an exit!")
    assert "blocked" not in each_browser.text("main")
    assert len(Image.open(io.BytesIO(each_browser.screenshot())).getcolors(2**24)) > 20


def test_where_scripts_are_blocked_it_says_what_to_do(each_browser, replay_file):
    with serving(replay_file.parent, "script-src 'self'") as (server, _):
        each_browser.visit(f"{server}/replay.html")
        assert "scripts are blocked. Download this file" in each_browser.text("main")
