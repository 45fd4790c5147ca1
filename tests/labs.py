"""What the lab's tests share: the page as a student uses it, and a web server that takes notes."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect
from seeing import ALIKE, screenshot, tiles_in
from support import ROOT, run

from mazemouse.web.tiles import tiles_data

RIGHT = (ROOT / "examples" / "stack.py").read_text(encoding="utf-8")
WRONG = RIGHT.replace("self.stack.pop()", "self.stack.pop(0)")
PASSED = "Passed: 12 of 12 checks."
PATIENT = 120_000  # milliseconds: the machine may be busy

expect.set_options(timeout=PATIENT / 4)

OVERHEAR_PYTHON = """
window.Worker = class extends Worker {
  constructor(...details) {
    super(...details);
    this.addEventListener("message", ({ data }) => {
      if (data.reply) window.lastReply = data.reply;
    });
  }
};
"""
PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def search_that(*lines):
    """A right search, which does something else first."""
    first = "        here = self.mouse_loc\n"
    return RIGHT.replace(first, "".join(f"        {line}\n" for line in lines) + first)


def commands_report(source, folder):
    (folder / "my_maze.py").write_bytes(source.encode())
    return json.loads(run("check", "my_maze.py", "--json", cwd=folder).stdout)


def finish(player):
    player.get_by_role("button", name="Last step").click()
    return player.get_by_role("status")


class Lab:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENT)
        self.troubles = []
        self.page.on("pageerror", self.troubles.append)
        self.page.on("request", self._note_request)
        self.page.add_init_script(OVERHEAR_PYTHON)
        self._address = address.partition("#")[0]
        self.page.goto(address)
        self.editor = self.page.get_by_role("textbox", name="Your code")
        self.name = self.page.get_by_role("textbox", name="Your name")
        self.file_name = None  # of the last download
        self.maze = self.page.get_by_role("combobox", name="Maze")
        self.report = self.page.locator("#report")
        self.player = self.page.locator("#own-player")
        self.demonstration = self.page.locator("#demonstration")
        self.wait_for_editor()

    def _note_request(self, request):
        if request.url != self._address and not request.url.startswith(("data:", "blob:")):
            self.troubles.append(request.url)

    def wait_for_editor(self):
        self.editor.locator(".cm-line").nth(1).wait_for()

    def reload(self):
        self.page.reload()
        self.wait_for_editor()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose(self, exercise):
        self.page.get_by_role("radio", name=exercise).check()

    def turn_to(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def paste(self, text):
        self.editor.focus()
        self.editor.evaluate(PASTE, text)

    def write(self, source):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def open(self, name, data):
        with self.page.expect_file_chooser() as choosing:
            self.press("Open")
        choosing.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        expect(self.page.locator("#news")).to_contain_text(name)

    def download(self, button="Download"):
        with self.page.expect_download() as downloading:
            self.press(button)
        self.file_name = downloading.value.suggested_filename
        return Path(downloading.value.path()).read_bytes().decode()

    def run(self, source=None):
        self._attempt("Run", source)

    def check(self, source=None):
        """Gives the report that Python sent to the page."""
        self._attempt("Check", source)
        return json.loads(self.page.evaluate("lastReply"))["report"]

    def _attempt(self, button, source):
        if source is not None:
            self.write(source)
        self.press(button)
        self.wait_for_result()

    def wait_for_result(self):
        self.page.locator("#stage:not([data-state=working])").wait_for()

    def drawing(self, size=(7, 11)):
        """What the Draw dialog shows, as rows of letters with slashes between them."""
        letters = {ALIKE[code]: letter for letter, code in tiles_data()["letters"].items()}
        tiles = tiles_in(screenshot(self.page.locator("#grid canvas")), size)
        return "/".join("".join(letters.get(code, "?") for code in row) for row in tiles)

    def lines(self, kind):
        """The text of the editor's lines that are "lit" or "marked"."""
        return [line.strip() for line in self.editor.locator(f".{kind}").all_text_contents()]


@contextmanager
def serving(folder, policy=None):
    """A web server, with any content policy. Gives its address, and the paths it is asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

        def end_headers(self):
            if policy:
                self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
