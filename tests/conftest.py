import os

import browsers
import pytest
from hypothesis import settings
from support import engine

from mazemouse.engine.switch import Engine

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fresh_engine():
    """Each test starts as a new process does: interpreting."""
    Engine.spent = 0.0


@pytest.fixture(scope="module")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    """Chromium, with all that Playwright can do."""
    return browsers.launch(playwright, "chromium")


@pytest.fixture(scope="module", params=browsers.NAMES)
def open_browser(request, playwright, tmp_path_factory):
    with browsers.opened(request.param, playwright, tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def each_browser(open_browser):
    """Runs the test in all three. A module's tests share each, and so share what it stores."""
    open_browser.resize(*browsers.LAPTOP)
    yield open_browser
    open_browser.visit("about:blank")


@pytest.fixture(params=["interpreted", "compiled"])
def either_way(request):
    with engine(compiled=request.param == "compiled"):
        yield


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a replay's own page, or any HTML, from a file. No error and no request may follow."""
    from seeing import MAZE

    from mazemouse.exports.saving import export_replay

    pages, troubles = [], []

    def visit(shown, width=1280, height=720, **options):
        path = tmp_path / f"{len(pages)}.html"
        if isinstance(shown, str):
            path.write_text(f'<!doctype html><meta charset="utf-8">{shown}', "utf-8")
        else:
            export_replay(MAZE, shown, path)
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        pages.append(page)
        page.on("pageerror", troubles.append)
        page.on("request", lambda sent: sent.url.startswith("file:") or troubles.append(sent.url))
        page.goto(path.as_uri())
        return page

    yield visit
    for page in pages:
        page.context.close()
    assert troubles == []


@pytest.fixture
def user_of(qtbot):
    """Opens the window on a maze or a setup."""
    from clicking import SMALL, User

    from mazemouse.player.setup import Setup
    from mazemouse.views.window.app import window_for

    users = []

    def make(setup=SMALL):
        users.append(
            User(qtbot, window_for(setup if isinstance(setup, Setup) else Setup.of_maze(setup)))
        )
        return users[-1]

    yield make
    for user in users:
        user.window.document.history.setClean()
        user.window.close()
