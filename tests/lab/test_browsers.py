"""The lab works in every browser, from a file and from a web server, or says why it cannot."""

import sys

import pytest
from browsers import PHONE
from labs import PASSED, RIGHT, WRONG, search_that, serving
from layouts import FAULTS, LARGER, PHONES
from seeing import MAZE
from support import RECURSIVE, SHORTEST, eventually

from mazemouse.exercise.starters import starter
from mazemouse.lab.facts import lab_facts
from mazemouse.lab.page import lab_page

COMMAND_KEY = "Meta" if sys.platform == "darwin" else "Control"
INLINE = "script-src 'self' 'unsafe-inline'"


def asking_for(address):
    """A file that reaches JavaScript, as students' code can, and tries to make a request."""
    return f"""{RIGHT}
from js import XMLHttpRequest
request = XMLHttpRequest.new()
request.open("GET", "{address}", False)
request.send()
"""


def write(browser, source, within=""):
    browser.wait_for(f"{within} main:not([inert])")
    name = f"{hash(source)}.py"
    browser.choose_files(f"{within} #chooser", {name: source.encode()})
    browser.wait_for(f"{within} #news", name)


def attempt(browser, button, source=None, within=""):
    if source:
        write(browser, source, within)
    browser.click(f"{within} {button}")
    return browser.wait_for(f"{within} #report")


def pass_both_exercises(browser):
    for exercise, answer in (("recursion", RECURSIVE), ("stack", RIGHT)):
        browser.click(f"label:has([value={exercise}])")
        assert PASSED in attempt(browser, "#check", answer)
    assert "Endless loop" in attempt(browser, "#run", search_that("while True: pass"))


def test_from_a_web_server_it_asks_for_nothing_more(each_browser, lab_file):
    browser = each_browser
    with serving(lab_file.parent) as (server, asked):
        browser.visit(f"{server}/lab.html")
        browser.wait_for("#python", "ready")
        pass_both_exercises(browser)
        assert "NetworkError" in attempt(browser, "#run", asking_for(f"{server}/elsewhere"))
    assert asked == ["/lab.html"]


def test_from_a_file_a_slip_is_mended_handed_in_and_kept(each_browser, lab_file):
    browser = each_browser
    browser.visit(lab_file.as_uri())
    browser.wait_for("#python", "ready")
    pass_both_exercises(browser)
    assert "Not passed yet" in attempt(browser, "#check", WRONG)
    browser.click(".mistake button")
    for key in ("ArrowLeft", "ArrowLeft", "Backspace", "End", "Enter", "#"):
        browser.press(key)
    mended = RIGHT.replace("pop())\n", "pop())\n        #\n").encode()
    assert browser.download("#download") == ("stack_my_maze.py", mended)
    browser.resize(*PHONE)
    assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
    browser.visit(lab_file.as_uri())
    assert browser.download("#download") == ("stack_my_maze.py", mended)


def test_nothing_is_clipped_at_any_size_with_any_panel(each_browser, tmp_path):
    def faults_of(player):
        browser.wait_for(f"iframe >> {player} >> #counter")
        browser.on(f"iframe >> {player}", "(player) => player.seek(2)")
        return browser.on("iframe", FAULTS, [*PHONES, (1000, 500), *LARGER], player)

    browser = each_browser
    (tmp_path / "lab.html").write_text(lab_page(lab_facts([], [("Ours", MAZE)], "")), "utf-8")
    (tmp_path / "course.html").write_text('<iframe src="lab.html#recursion"></iframe>')
    with serving(tmp_path) as (server, _):
        browser.visit(f"{server}/course.html")
        faults = {"demonstration": faults_of("#demonstration")}
        for exercise, button, source in [
            ("stack", "#run", search_that("print(self)").replace(".pop()", ".pop(0)")),
            ("queue", "#check", SHORTEST.replace("popleft", "pop")),
        ]:
            browser.on("iframe", "(frame) => frame.style = 'width: 1000px; height: 500px'")
            browser.click(f"iframe >> [value={exercise}]")
            attempt(browser, button, source, "iframe >>")
            faults[exercise] = faults_of("#own-player")
    assert not any(faults.values()), faults


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        ("script-src 'self'", "blocks its scripts"),
        (INLINE, "blocks its scripts"),
        (f"{INLINE} data:", "this site blocks it"),
        (f"{INLINE} data: 'wasm-unsafe-eval'; worker-src 'self'", "this site blocks it"),
    ],
    ids=["no scripts", "no data", "no WebAssembly", "no worker"],
)
def test_a_site_that_blocks_it_is_named_as_the_cause(each_browser, cut_short, policy, cause):
    with serving(cut_short.parent, policy) as (server, _):
        each_browser.visit(f"{server}/{cut_short.name}")
        said = each_browser.wait_for("#trouble")
    assert cause in said
    assert "open the file" in said


def test_a_page_that_was_cut_short_says_to_download_it_again(each_browser, cut_short):
    each_browser.visit(cut_short.as_uri())
    assert "Download this page again" in each_browser.wait_for("#trouble")


def test_with_webassembly_switched_off_it_says_so(each_browser, cut_short, tmp_path):
    page = cut_short.read_bytes().replace(b"<body>", b"<body><script>delete WebAssembly</script>")
    (tmp_path / "lab.html").write_bytes(page)
    each_browser.visit((tmp_path / "lab.html").as_uri())
    assert "WebAssembly, which is switched off" in each_browser.wait_for("#trouble")
    assert "WebAssembly, which is switched off" in attempt(each_browser, "#run")


def test_in_a_sandboxed_frame_dialogs_answer_and_code_is_copied(each_browser, file_without_python):
    browser = each_browser
    (file_without_python.parent / "course.html").write_text(
        '<textarea></textarea><iframe src="waiting.html" width="1000" height="600" '
        'style="border: 0" sandbox="allow-scripts allow-same-origin"></iframe>'
    )
    with serving(file_without_python.parent) as (server, _):
        browser.visit(f"{server}/course.html")
        write(browser, RIGHT, "iframe >>")
        for button in ("#start-over", "#start-over-question [value=yes]"):
            browser.click(f"iframe >> {button}")
        browser.wait_for("iframe >> .cm-content", "your code goes here")
        for button in ("#download", "#copy"):
            browser.click(f"iframe >> {button}")
        assert browser.wait_for("iframe >> #copied") == "Copied."
        browser.click("textarea")
        browser.press(COMMAND_KEY, "v")
        assert eventually(lambda: browser.on("textarea", "(it) => it.value")) == starter("stack")
