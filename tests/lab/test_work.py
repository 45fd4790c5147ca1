"""A student's work is never lost. None of this may wait for Python."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from labs import RIGHT, WRONG, Lab
from playwright.sync_api import expect

from mazemouse.exercise.starters import starter

STARTER = starter("stack")
ACCENTED = RIGHT + "# Zoë’s café\n"  # noqa: RUF001


def test_each_exercise_keeps_its_own_code_through_a_reload(waiting):
    assert waiting.download() == STARTER
    waiting.write(RIGHT)
    waiting.choose("Recursion")
    assert waiting.download() == starter("recursion")
    waiting.editor.fill("# mine\n")
    waiting.reload()
    assert waiting.download() == "# mine\n"
    waiting.choose("Stack")
    assert waiting.download() == RIGHT


def test_undo_cannot_carry_code_from_one_exercise_into_the_other(waiting):
    waiting.write(RIGHT)
    waiting.choose("Recursion")
    waiting.editor.press("ControlOrMeta+z")
    assert waiting.download() == starter("recursion")


def test_typing_in_an_older_tab_does_not_undo_a_newer_one(waiting, context, file_without_python):
    newer = Lab(context, file_without_python.as_uri())
    newer.write("# one\n")
    expect(waiting.editor).to_contain_text("# one")
    waiting.editor.press("ControlOrMeta+End")
    waiting.page.keyboard.type("# two")
    expect(newer.editor).to_contain_text("# two")
    assert newer.download() == "# one\n# two"


def test_work_that_the_browser_drops_is_saved_again(waiting, context, file_without_python):
    waiting.write(RIGHT)
    other_tab = Lab(context, file_without_python.as_uri())
    other_tab.page.evaluate("""new Promise((resolve) => {
      addEventListener("storage", resolve);
      localStorage.clear();
    })""")
    assert waiting.download() == RIGHT


def test_work_survives_the_browser_being_killed(browser, file_without_python, tmp_path):
    def start():
        chromium = shutil.which("chromium")
        context = browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=chromium, offline=True
        )
        return Lab(context, file_without_python.as_uri())

    first = start()
    first.write(RIGHT)
    first.page.evaluate(WHEN_COPIES_ARE_WRITTEN)
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if str(tmp_path) in " ".join(process.cmdline()):
                process.kill()
    second = start()
    expect(second.editor).to_contain_text("def move_to")
    assert second.download() == RIGHT
    second.page.context.close()


WHEN_COPIES_ARE_WRITTEN = """new Promise((resolve) => {
  indexedDB.open("mazemouse-lab:").onsuccess = function look({ target }) {
    const copies = target.result.transaction("copies").objectStore("copies");
    copies.get("mazemouse-lab:stack").onsuccess = ({ target: { result } }) =>
      result?.entry.text.includes("move_to") ? resolve() : setTimeout(look, 20, { target });
  };
})"""

HOLD_BACK_THE_DATABASE = """
const open = indexedDB.open.bind(indexedDB);
indexedDB.open = (name) => {
  const request = {};
  window.letThrough = () => {
    open(name).onsuccess = ({ target }) => {
      request.result = target.result;
      request.onsuccess();
    };
  };
  return request;
};
"""


def test_work_that_is_recovered_late_is_put_aside_if_it_was_typed_over(waiting):
    waiting.write(RIGHT)
    waiting.page.evaluate(WHEN_COPIES_ARE_WRITTEN)
    waiting.page.evaluate("localStorage.clear()")
    waiting.page.add_init_script(HOLD_BACK_THE_DATABASE)
    waiting.reload()
    waiting.write("# typed\n")
    waiting.page.evaluate("letThrough()")
    waiting.press("Bring back my earlier code")
    assert waiting.download() == RIGHT


def test_bringing_back_goes_through_all_that_was_put_aside(waiting):
    for text in (RIGHT, "# a stray key\n"):
        waiting.write(text)
        waiting.open("other.py", WRONG.encode())
    for text in ("# a stray key\n", RIGHT, WRONG):
        waiting.press("Bring back my earlier code")
        assert waiting.download() == text


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('denied') } })",
        "Storage.prototype.setItem = () => { throw Error('full') }",
    ],
    ids=["denied", "full"],
)
def test_a_browser_that_stores_nothing_says_so(context, file_without_python, refusal):
    context.add_init_script(refusal)
    lab = Lab(context, file_without_python.as_uri())
    expect(lab.page.get_by_role("alert")).to_contain_text("Press Download")
    expect(lab.page.get_by_text("is saved")).to_be_hidden()
    lab.write(RIGHT)
    lab.choose("Recursion")
    with lab.page.expect_event("dialog") as leaving:
        lab.page.close(run_before_unload=True)
    leaving.value.dismiss()
    lab.choose("Stack")
    assert lab.download() == RIGHT
    assert lab.troubles == []


def test_starting_over_asks_first_and_can_be_taken_back(waiting):
    waiting.write(RIGHT)
    waiting.press("Start over")
    waiting.page.keyboard.press("Enter")
    assert waiting.download() == RIGHT
    waiting.press("Start over")
    waiting.press("Yes, start over")
    assert waiting.download() == STARTER
    waiting.reload()
    waiting.press("Bring back my earlier code")
    assert waiting.download() == RIGHT


def test_starting_over_puts_aside_a_file_that_was_opened(waiting):
    waiting.open("mine.py", RIGHT.encode())
    for button in ("Start over", "Yes, start over", "Bring back my earlier code"):
        waiting.press(button)
    assert waiting.download() == RIGHT


KEEP_AS_BEFORE = """({ localStorage: entries, copies }, place) => new Promise((resolve) => {
  if (place === "localStorage") return resolve(Object.assign(localStorage, entries) && null);
  indexedDB.open("mazemouse-lab:", 1).onsuccess = ({ target }) => {
    const transaction = target.result.transaction("copies", "readwrite");
    for (const copy of copies) transaction.objectStore("copies").put(copy);
    transaction.oncomplete = () => resolve();
  };
})"""


@pytest.mark.parametrize("place", ["localStorage", "copies"])
def test_what_the_last_release_kept_opens_whole(waiting, place):
    def kept(name):
        return json.loads(release["localStorage"][f"mazemouse-lab:{name}"])["text"]

    release = json.loads(Path(__file__).with_name("kept_by_0.2.0.json").read_text("utf-8"))
    waiting.page.evaluate(f"(both) => ({KEEP_AS_BEFORE})(...both)", [release, place])
    waiting.reload()
    assert waiting.download() == kept("recursion")
    waiting.choose("Stack")
    assert waiting.download() == kept("stack")
    for text in json.loads(kept("stack, earlier")):
        waiting.press("Bring back my earlier code")
        assert waiting.download() == text
    waiting.maze.select_option("Your drawing")
    waiting.press("Draw")
    assert waiting.drawing() == kept("Your drawing")


def test_clearing_leaves_nothing_for_the_next_person(waiting, context, file_without_python):
    waiting.write(RIGHT)
    waiting.open("other.py", WRONG.encode())
    waiting.name.fill("Ana Rivera")
    other_tab = Lab(context, file_without_python.as_uri())
    expect(other_tab.name).to_have_value("Ana Rivera")
    waiting.press("Clear my work from this computer")
    waiting.press("Yes, clear it")
    for lab in (waiting, other_tab):
        expect(lab.editor).to_contain_text("your code goes here")
        expect(lab.name).to_be_empty()
        lab.editor.press("ControlOrMeta+z")
        assert lab.download() == STARTER
    waiting.reload()
    assert waiting.download() == STARTER
    stored = waiting.page.evaluate("JSON.stringify(localStorage)")
    assert "move_to" not in stored and "Rivera" not in stored
    expect(waiting.page.get_by_text("Bring back")).to_be_hidden()


def test_a_file_opens_the_same_however_it_was_saved(waiting):
    waiting.write("# typed\n")
    windows = ACCENTED.replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        waiting.open(f"{encoding}.py", windows.encode(encoding))
        assert waiting.download() == ACCENTED
    waiting.open("other.py", WRONG.encode())
    waiting.open("another.py", RIGHT.encode())
    waiting.press("Bring back my earlier code")
    assert waiting.download() == "# typed\n"


def test_the_first_key_after_opening_a_file_erases_nothing(waiting):
    source = RIGHT + 'print("wait...", 1)\n'
    waiting.open("mine.py", source.encode())
    waiting.editor.press("x")
    assert waiting.download() == source + "x"


def test_a_file_that_is_not_python_changes_nothing(waiting):
    waiting.write(RIGHT)
    for name, data, words in [
        ("<b>essay.docx", b"PK\3\4", "not a Python file"),
        ("renamed.py", b"PK\3\4\0\0", "not a Python file"),
        ("huge.py", b"#" * 2**21, "too large"),
        ("blank.py", b"\n", "is empty"),
    ]:
        waiting.open(name, data)
        expect(waiting.page.locator("#news")).to_contain_text(words)
    assert waiting.download() == RIGHT


@pytest.mark.parametrize("target", [".cm-content", "h1"])
def test_a_dropped_file_takes_the_place_of_the_code(waiting, target):
    holding = """(text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "mine.py"));
      return transfer;
    }"""
    dropped = {"dataTransfer": waiting.page.evaluate_handle(holding, RIGHT)}
    waiting.page.dispatch_event(target, "drop", dropped)
    expect(waiting.page.locator("#news")).to_have_text("Opened mine.py.")
    assert waiting.download() == RIGHT
