"""One way to drive Chromium, Firefox and WebKit. The `each_browser` fixture gives each in turn.

Playwright drives only its own builds of Firefox and WebKit. Debian's are driven by WebDriver.
A selector is CSS. Write `>>` to go into a shadow root or a frame: "maze-player >> #last".
"""

import io
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from base64 import b64decode, b64encode
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import psutil
from PIL import ImageGrab
from support import MOST_SECONDS, eventually
from websockets.sync.client import connect

NAMES = ["chromium", "firefox", "webkit"]
LAPTOP = 1366, 650
PHONE = 390, 740
KEYS = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "Meta": "\ue03d",
    "PageDown": "\ue00f",
    "End": "\ue010",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}

FIND = """(selector) => selector.split(">>").reduce(
  (outer, part) => (outer?.contentDocument ?? outer?.shadowRoot ?? outer)?.querySelector(part),
  document,
)"""
MIDDLE = """(element) => {
  if (!element?.checkVisibility() || element.disabled || element.closest("[inert]")) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const frame = element.ownerDocument.defaultView.frameElement?.getBoundingClientRect();
  return [x + width / 2 + (frame?.x ?? 0), y + height / 2 + (frame?.y ?? 0)].map(Math.round);
}"""
CHOOSE = """(input, files) => {
  const transfer = new DataTransfer();
  for (const [name, data] of Object.entries(files)) {
    transfer.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt())], name));
  }
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}"""
CATCH_DOWNLOADS = """(() => {
  window.caught = null;
  URL.createObjectURL = (blob) => (window.offered = blob, "blob:");
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => window.caught = [this.download, reader.result.split(",").at(-1)];
    reader.readAsDataURL(offered);
  };
})()"""


class Browser:
    """Each kind also has these:

    visit(address)          a file is opened with the network off, except in Debian's WebKit
    resize(width, height)   of the page
    screenshot()            as PNG
    press(*keys)            holds them down together; they are letters, or names in KEYS
    download(selector)      clicks, and gives the name and the bytes of the file that comes
    """

    def evaluate(self, expression):
        """The value of some JavaScript, which may be a promise. It travels as JSON."""
        return json.loads(
            self._evaluate(f"(async () => JSON.stringify([await ({expression})]))()")
        )[0]

    def on(self, selector, function, *arguments):
        """Calls a JavaScript function with the element, if there is one, and the arguments."""
        element = f"({FIND})({json.dumps(selector)})"
        return self.evaluate(f"({function})({element}, ...{json.dumps(arguments)})")

    def text(self, selector):
        """What can be seen of an element's text: none if it is missing or hidden."""
        return self.on(selector, "(it) => it?.checkVisibility() ? it.innerText : ''")

    def wait_for(self, selector, words=""):
        """Gives the element's text, once it has some, with these words in it."""
        return eventually(lambda: words in (text := self.text(selector)) and text)

    def click(self, selector):
        self._click_at(*eventually(lambda: self.on(selector, MIDDLE)))

    def choose_files(self, selector, files):
        """Gives a file input some files, as a dict of names and bytes."""
        self.on(selector, CHOOSE, {name: b64encode(data).decode() for name, data in files.items()})


class Playwright(Browser):
    def __init__(self, context):
        self._page = context.new_page()
        self._evaluate = self._page.evaluate
        self._click_at = self._page.mouse.click
        self.screenshot = self._page.screenshot

    def visit(self, address):
        self._page.context.set_offline(address.startswith("file:"))
        self._page.goto(address, timeout=1000 * MOST_SECONDS)

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    def press(self, *keys):
        self._page.keyboard.press("+".join(keys))

    def download(self, selector):
        with self._page.expect_download() as downloading:
            self.click(selector)
        return downloading.value.suggested_filename, Path(downloading.value.path()).read_bytes()


class WebDriver(Browser):
    """Its two protocols describe input in the same way."""

    def press(self, *keys):
        values = [KEYS.get(key, key) for key in keys]
        downs = [{"type": "keyDown", "value": value} for value in values]
        ups = [{"type": "keyUp", "value": value} for value in reversed(values)]
        self._perform({"type": "key", "id": "keys", "actions": downs + ups})

    def _click_at(self, x, y):
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        clicks = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": "mouse", "actions": [move, *clicks]})


class Firefox(WebDriver):
    def __init__(self, connection, downloads):
        self._connection = connection
        self._downloads = downloads
        self._numbers = count(1)
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def visit(self, address):
        offline = {"type": "offline"} if address.startswith("file:") else None
        self._send(
            "emulation.setNetworkConditions", networkConditions=offline, contexts=[self._tab]
        )
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def screenshot(self):
        return b64decode(self._send("browsingContext.captureScreenshot", context=self._tab)["data"])

    def download(self, selector):
        def arrived():
            files = list(self._downloads.iterdir())
            is_whole = len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size
            return is_whole and files[0]

        self.click(selector)
        file = eventually(arrived)
        data = file.read_bytes()
        file.unlink()
        return file.name, data

    def _evaluate(self, expression):
        target = {"context": self._tab}
        reply = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]["value"]

    def _perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def _send(self, method, **params):
        number = next(self._numbers)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv(MOST_SECONDS))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit(WebDriver):
    def __init__(self, port, display):
        self._port = port
        self._display = display
        self._session = "/session"
        self._session += "/" + self._send("", capabilities={})["sessionId"]
        self._send("/timeouts", script=1000 * MOST_SECONDS)

    def visit(self, address):
        self._send("/url", url=address)

    def resize(self, width, height):
        """Its toolbar keeps it from getting narrower than about 450 pixels."""
        toolbar = self.evaluate("outerHeight - innerHeight")
        width = self._send("/window/rect", width=width, height=height + toolbar)["width"]
        eventually(lambda: self.evaluate("[innerWidth, innerHeight]") == [width, height])

    def screenshot(self):
        """Cut from the screen, because the driver's own can wait for ever."""
        page = self.evaluate("[0, outerHeight - innerHeight, innerWidth, outerHeight]")
        self.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        picture = io.BytesIO()
        ImageGrab.grab(page, xdisplay=self._display).save(picture, "PNG")
        return picture.getvalue()

    def download(self, selector):
        """It would ask where to save, in a window beyond our reach, so the file is caught."""
        self.evaluate(CATCH_DOWNLOADS)
        self.click(selector)
        name, data = eventually(lambda: self.evaluate("caught"))
        return name, b64decode(data)

    def _evaluate(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, source):
        self._send("/actions", actions=[source])

    def _send(self, path, **details):
        with closing(HTTPConnection("127.0.0.1", self._port, MOST_SECONDS)) as connection:
            connection.request("POST", self._session + path, json.dumps(details))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value


@contextmanager
def _running(command, log, **settings):
    with log.open("wb") as stream:
        process = subprocess.Popen(
            command, stdout=stream, stderr=stream, env=os.environ | settings, process_group=0
        )
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def _firefox(folder):
    profile, downloads, log = folder / "profile", folder / "downloads", folder / "log"
    profile.mkdir()
    downloads.mkdir()
    settings = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", profile]
    with _running([*command, "--remote-debugging-port=0"], log):
        address = eventually(lambda: re.search(r"ws://\S+(?=\s)", log.read_text()))[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as connection:
            yield Firefox(connection, downloads)


@contextmanager
def _webkit(folder):
    def port_of(process):
        listening = psutil.Process(process.pid).net_connections()
        return next((each.laddr.port for each in listening if each.status == "LISTEN"), None)

    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "2000x1400x24", "-nolisten", "tcp"]
    with _running(screen, folder / "screen"):
        number = eventually(lambda: re.search(r"(?m)^\d+(?=\n)", (folder / "screen").read_text()))[
            0
        ]
        settings = {"DISPLAY": f":{number}", "GDK_BACKEND": "x11", "HOME": str(folder)}
        settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card to do it
        with socket.create_server(("127.0.0.1", 0)) as free:
            _, port = free.getsockname()
        with _running(["WebKitWebDriver", f"--port={port}"], folder / "log", **settings) as driver:
            yield WebKit(eventually(lambda: port_of(driver)), settings["DISPLAY"])


def launch(playwright, name):
    if name != "chromium":
        return playwright[name].launch()
    quiet = ["--disable-background-networking", "--disable-component-update"]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


@contextmanager
def opened(name, playwright, folder):
    """The system's own browser, or else Playwright's. It keeps its files in the folder."""
    if name == "firefox" and shutil.which("firefox-esr"):
        with _firefox(folder) as browser:
            yield browser
    elif name == "webkit" and shutil.which("WebKitWebDriver"):
        with _webkit(folder) as browser:
            yield browser
    else:
        with launch(playwright, name) as browser:
            yield Playwright(browser.new_context())
