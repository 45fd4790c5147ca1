import os
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mazemouse import MazeError
from mazemouse.core import progress
from mazemouse.runners import supplies


@pytest.fixture
def cache(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    monkeypatch.setattr("mazemouse.core.cache.user_cache_path", lambda *_, **__: folder)
    return folder


@pytest.fixture
def go_offline(monkeypatch):
    """Points the machine's npm and pip settings at a server that has nothing."""
    asked = []

    class Empty(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Empty) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def switch():
            for setting in ("NPM_CONFIG_REGISTRY", "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL"):
                monkeypatch.setenv(setting, f"http://127.0.0.1:{server.server_port}/")
            return asked

        yield switch
        server.shutdown()


def test_two_fetches_at_once_leave_one_whole_folder_that_then_needs_no_network(cache, go_offline):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: supplies.pyodide(), range(2))
    assert [first] == [second] == list(cache.iterdir())
    assert {file.name for file in first.iterdir()} == {*supplies.PYODIDE_FILES, supplies.DIGESTS}
    asked = go_offline()
    assert supplies.pyodide() == first
    assert asked == []


def test_a_script_that_was_cut_short_is_fetched_again_with_progress(cache):
    script = supplies.codemirror() / "codemirror.js"
    whole = script.read_bytes()
    script.write_bytes(whole[:1000])
    heard = []
    with progress.listening(lambda task, *_: heard.append(task)):
        folder = supplies.codemirror()
    assert script.read_bytes() == whole
    assert "Marijn Haverbeke" in (folder / "licences.txt").read_text(encoding="utf-8")
    assert "CodeMirror" in heard[0]


def cheese(version="1"):
    def fetch(workshop):
        (workshop / "cheese").write_text("cheddar")
        return workshop

    return supplies.supply("Cheese", version, ["cheese"], fetch)


@pytest.mark.parametrize("file", ["cheese", supplies.DIGESTS])
@pytest.mark.parametrize("left", [None, b"", b"cheddaR"])
def test_any_file_that_is_lost_or_changed_is_made_good(cache, file, left):
    damaged = cheese() / file
    whole = damaged.read_bytes()
    damaged.unlink()
    if left is not None:
        damaged.write_bytes(left)
    assert (cheese() / file).read_bytes() == whole


def test_only_a_version_that_has_long_been_unused_is_removed(cache):
    old, recent, in_use = map(cheese, "123")
    os.utime(old, (0, 0))
    os.utime(in_use, (0, 0))
    cheese("3")
    assert [folder.exists() for folder in (old, recent, in_use)] == [False, True, True]


def test_numpy_is_the_one_for_webassembly():
    with zipfile.ZipFile(supplies.numpy_wheel()) as wheel:
        assert any(name.endswith("wasm32-emscripten.so") for name in wheel.namelist())


@pytest.mark.parametrize("fetch", [supplies.pyodide, supplies.numpy_wheel, supplies.codemirror])
def test_a_failed_download_says_so_and_leaves_nothing(cache, go_offline, fetch):
    asked = go_offline()
    with pytest.raises(MazeError, match="Check that this computer is online") as refusal:
        fetch()
    assert "\n" not in str(refusal.value)
    assert asked, "the machine's own settings were not used"
    assert list(cache.iterdir()) == []


def test_a_system_without_deno_is_told_where_to_get_it(cache, monkeypatch):
    monkeypatch.setitem(sys.modules, "deno", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(MazeError, match=r"deno\.com"):
        supplies.pyodide()
