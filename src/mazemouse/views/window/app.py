"""Opens the window, and waits until it is closed."""

import signal
import threading

from PySide6.QtWidgets import QApplication

from mazemouse.player.scene import Scene
from mazemouse.views.window.main_window import MainWindow


def run_window(scene: Scene) -> None:
    application = QApplication.instance() or QApplication(["mazemouse"])
    QApplication.setStyle("Fusion")
    window = MainWindow(scene)
    window.show()
    if threading.current_thread() is not threading.main_thread():
        application.exec()
        return
    before = signal.signal(signal.SIGINT, lambda *_: window.close())  # asks about unsaved drawing
    try:
        application.exec()
    finally:
        signal.signal(signal.SIGINT, before)
