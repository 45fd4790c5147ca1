"""Opens the window, and waits until it is closed."""

import signal
import threading
from contextlib import ExitStack

from PySide6.QtWidgets import QApplication

from mazemouse.player.setup import Setup
from mazemouse.views.window.main_window import MainWindow
from mazemouse.views.window.menus import add_menus


def window_for(setup: Setup) -> MainWindow:
    window = MainWindow(setup)
    add_menus(window)
    return window


def run_window(setup: Setup) -> None:
    application = QApplication.instance() or QApplication(["mazemouse"])
    QApplication.setStyle("Fusion")
    window = window_for(setup)
    window.show()
    # An exception cannot cross Qt's event loop. Ctrl-C closes, which asks about unsaved drawing.
    handlers = {
        signal.SIGINT: lambda *_: window.close(),
        signal.SIGTERM: lambda *_: application.exit(),
    }
    with ExitStack() as afterwards:
        afterwards.callback(window.session.cancel)
        if threading.current_thread() is threading.main_thread():
            for number, handler in handlers.items():
                afterwards.callback(signal.signal, number, signal.signal(number, handler))
        application.exec()
