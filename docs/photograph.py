"""Photographs the real lab, with a mistake in it, for the README."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from mazemouse.exercise.starters import starter
from mazemouse.lab.facts import lab_facts
from mazemouse.lab.page import lab_page

# Students see the picture, so it must not hold the answer.
HALF_DONE = """\
here = self.mouse_loc
        for there in (here.west(), here.north(), here.east(), here.south()):
            if self.is_exit(there):
                return Status.EXIT_FOUND
            if self.is_path(there):
                self[here] = Cell.TRACK
                self.stack.append(here)
                self.mouse_loc = there
                self[there] = Cell.MOUSE
                return Status.SEARCHING
        return Status.NO_EXIT_FOUND"""

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    lab = Path(folder, "lab.html")
    lab.write_text(lab_page(lab_facts([], [], "")), encoding="utf-8")
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1366, "height": 720})
    page.goto(lab.as_uri())
    page.get_by_text("Python is ready").wait_for()
    page.get_by_label("Your code").press("ControlOrMeta+a")
    page.keyboard.insert_text(starter("stack").replace("...  # your code goes here", HALF_DONE))
    page.get_by_label("Your name").fill("Ana Rivera")
    page.reload()  # which folds the task away again
    page.get_by_role("button", name="Check").click()
    page.get_by_text("Not passed yet").wait_for()
    page.mouse.move(0, 0)
    photograph = Image.open(io.BytesIO(page.screenshot())).convert("RGB")

small = photograph.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
small.save(Path(__file__).with_name("lab.png"), optimize=True)
