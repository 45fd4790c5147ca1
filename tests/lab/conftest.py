import pytest
from labs import Lab

from mazemouse.lab.facts import lab_facts
from mazemouse.lab.page import lab_page

LAPTOP = {"width": 1366, "height": 768}


@pytest.fixture(scope="session")
def lab_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("lab") / "lab.html"
    path.write_text(lab_page(lab_facts([], [], "")), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def cut_short(lab_file):
    """The lab, if its download had stopped a little way into Python."""
    path = lab_file.with_name("short.html")
    page = lab_file.read_bytes()
    path.write_bytes(page[: page.index(b'<script id="archive"') + 1000])
    return path


@pytest.fixture(scope="session")
def file_without_python(cut_short):
    """The lab as it is until Python has loaded. It opens in a fraction of the time."""
    path = cut_short.with_name("waiting.html")
    never_starts = b"<script>window.Worker = class { postMessage() {} };</script>"
    path.write_bytes(cut_short.read_bytes().replace(b"<body>", b"<body>" + never_starts))
    return path


@pytest.fixture
def context(browser):
    with browser.new_context(viewport=LAPTOP, offline=True) as context:
        yield context


@pytest.fixture
def waiting(context, file_without_python):
    lab = Lab(context, file_without_python.as_uri())
    yield lab
    assert lab.troubles == []


@pytest.fixture(scope="module")
def shared_lab(browser, lab_file):
    with browser.new_context(viewport=LAPTOP, offline=True) as context:
        yield Lab(context, lab_file.as_uri())


@pytest.fixture
def lab(shared_lab):
    """From a file, with the network off. A module's tests share it, and so share its Python."""
    shared_lab.page.set_viewport_size(LAPTOP)
    shared_lab.choose("Recursion")
    shared_lab.choose("Stack")
    shared_lab.maze.select_option(index=0)
    yield shared_lab
    assert shared_lab.troubles == []
