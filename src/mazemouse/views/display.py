"""Whether a window can open. Qt aborts its process where one cannot, so a child process asks."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

# Some builds of Qt do not abort, but fall back on a window that nobody can see.
PROBE = """
import os
from PySide6.QtGui import QGuiApplication
platform = QGuiApplication([]).platformName()
os._exit(platform in ("offscreen", "minimal") and platform not in os.getenv("QT_QPA_PLATFORM", ""))
"""
SECONDS = 20


class Display:
    """Make it early: the child then finds out while this process gets on with the maze."""

    def __init__(self) -> None:
        self.advice = ""
        """One line on what would let a window open, if there is a display to open it on."""
        widgets = sys.modules.get("PySide6.QtWidgets")
        self._is_sure = sys.platform == "win32" or bool(widgets and widgets.QApplication.instance())
        settings = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        self._probe = None
        if not self._is_sure and (sys.platform == "darwin" or any(map(os.environ.get, settings))):
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-P", "-c", PROBE]
            self._probe = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)

    def opens(self) -> bool:
        if not self._probe:
            return self._is_sure
        with suppress(ImportError, subprocess.TimeoutExpired):
            import_module("mazemouse.views.window.app")  # while the child is still starting
            if self._probe.wait(SECONDS) == 0:
                return True
        self._probe.kill()
        self._probe.wait()
        packages = " ".join(_missing_packages())
        self.advice = (
            f"For the window, install: sudo apt install {packages} (or your system's equivalents)."
            if packages
            else "No window could open on this display."
        )
        return False


def _missing_packages() -> list[str]:
    """Debian's names for the libraries that Qt needs and lacks. Qt's own message only guesses."""
    spec = find_spec("PySide6")
    if sys.platform != "linux" or not spec or not spec.origin:
        return []
    plugin = Path(spec.origin).parent / "Qt" / "plugins" / "platforms" / "libqxcb.so"
    try:
        report = subprocess.run(["ldd", plugin], capture_output=True, text=True, check=False).stdout
    except OSError:
        return []
    missing = re.findall(r"(lib\S+)\.so\.(\d+) => not found", report)
    return sorted({f"{name.lower()}{'-' * name[-1].isdigit()}{major}" for name, major in missing})
