"""The desk in Chromium, opened from a file."""

import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.grading import SHARE_RIGHT, class_of
from benchmarks.timing import COMMAND, process, shown

TITLE = "The desk"
COLUMNS = ["work", "time", "the browser's memory, at most"]
WATCH_THE_START = """window.usable = new Promise((resolve) => {
  addEventListener("step", () => requestAnimationFrame(() => resolve(performance.now())));
});"""


def rows(options):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        desk = Path(folder) / "desk.html"
        process([*COMMAND, "desk", "-o", desk])
        yield f"the page is {desk.stat().st_size / 1e6:.1f} MB", "", ""
        for size in [30, 300] if options.long else [30]:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1366, "height": 650})
            page.add_init_script(WATCH_THE_START)
            page.goto(desk.as_uri())
            if size == 30:
                yield "Show is usable", shown(page.evaluate("usable") / 1000), ""
            seconds, memory = _grade(page, size)
            work = f"{size} students, {SHARE_RIGHT:.0%} of them right, straight after opening"
            yield work, shown(seconds), f"{memory / 1e9:.2f} GB"
            browser.close()


def _grade(page, size):
    files = [
        {"name": f"{number}.py", "mimeType": "text/plain", "buffer": file.read_bytes()}
        for number, file in enumerate(class_of(size))
    ]
    began = time.perf_counter()
    page.get_by_role("tab", name="Grade").click()
    page.locator("#exercise").select_option("either")
    page.get_by_label("The class's work").set_input_files(files)
    most = 0
    while page.get_by_role("button", name="Download results").is_disabled():
        most = max(most, _memory())
        time.sleep(0.5)
    return time.perf_counter() - began, most


def _memory():
    """Of all the browser's processes, with what they share counted once where the system can."""
    total = 0
    for driver in psutil.Process().children():
        for each in driver.children(recursive=True):
            with suppress(psutil.Error):
                memory = each.memory_full_info()
                total += getattr(memory, "pss", memory.uss)
    return total
