import pytest
from desks import Desk

from mazemouse.desk.page import desk_page


@pytest.fixture(scope="session")
def desk_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("desk") / "desk.html"
    path.write_text(desk_page(), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def shared_desk(browser, desk_file):
    with browser.new_context(viewport={"width": 1366, "height": 650}, offline=True) as context:
        yield Desk(context, desk_file.as_uri())


@pytest.fixture
def desk(shared_desk):
    """From a file, with the network off. A module's tests share it, and so share its Python."""
    yield shared_desk
    assert shared_desk.troubles == []
