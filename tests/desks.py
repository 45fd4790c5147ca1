"""The desk, as a teacher uses it in Chromium."""

import io
import zipfile
from pathlib import Path

from classes import as_bytes, cells, zipped
from labs import PATIENT
from playwright.sync_api import expect


def as_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": as_bytes(content)}


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rows_in(table):
    header, *rows = cells(table)
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


class Desk:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENT)
        self.troubles = []
        self.page.on("pageerror", self.troubles.append)
        self.page.on("request", self._note_request)
        self._address = address
        self.page.goto(address)
        self.news = self.page.locator("#news")
        self.trouble = self.page.locator("#trouble")

    def _note_request(self, request):
        if request.url != self._address and not request.url.startswith(("data:", "blob:")):
            self.troubles.append(request.url)

    def turn_to(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def download(self, button):
        with self.page.expect_download() as downloading:
            self.button(button).click()
        return Path(downloading.value.path()).read_bytes()

    def pick(self, button, name, content):
        with self.page.expect_file_chooser() as choosing:
            self.button(button).click()
        choosing.value.set_files(as_file(name, content))

    def give(self, files, roster=None):
        self.turn_to("Grade")
        work = files if isinstance(files, bytes) else zipped(files)
        self.page.get_by_label("The class's work").set_input_files(as_file("class.zip", work))
        self.page.get_by_label("Roster").set_input_files(as_file("r.csv", roster) if roster else [])

    def wait(self):
        expect(self.button("Download results")).to_be_enabled(timeout=PATIENT)

    def results(self):
        self.wait()
        return unzipped(self.download("Download results"))
