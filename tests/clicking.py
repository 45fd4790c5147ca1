"""A user of the window."""

from PIL import ImageQt
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from mazemouse import parse

Key, Answer = Qt.Key, QMessageBox.StandardButton
LEFT, CONTROL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
SMALL = parse("X P P M\nW P W P\nP P P P")


class User:
    """Uses a window by real clicks and keys, and waits for long work as a person would."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.player = qtbot, window, window.session.player
        window.show()
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.window.session.job, timeout=60_000)
        for _ in range(3):  # each round lays out one more level of widgets
            QApplication.processEvents()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier, wait=True):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        QTest.keyClick(self.window, key, modifier)
        if wait:
            self.wait()

    def click(self, name):
        QTest.mouseClick(self.window.controls.buttons[name], LEFT)
        self.wait()

    def point_of(self, row, column):
        canvas = self.window.canvas
        pixel = canvas.view.corner + QPointF(column, row) * canvas.view.side
        return pixel * (1 / canvas.devicePixelRatioF())

    def point(self, row, column):
        return self.point_of(row + 0.5, column + 0.5).toPoint()

    def choose(self, row, column):
        QTest.mouseClick(self.window.canvas, LEFT, pos=self.point(row, column))

    def picture(self):
        """The maze, cut from a screenshot."""
        canvas = self.window.canvas
        corners = self.point_of(0, 0).toTuple() + self.point_of(*self.maze.size).toTuple()
        return ImageQt.fromqpixmap(canvas.grab()).crop(corners)

    def drag(self, *cells):
        canvas = self.window.canvas
        points = [self.point(*cell) for cell in cells]
        QTest.mousePress(canvas, LEFT, pos=points[0])
        QTest.mouseMove(canvas, points[-1])
        QTest.mouseRelease(canvas, LEFT, pos=points[-1])
        self.wait()

    def will(self, *acts):
        """Do each of these with the next dialog that opens."""

        def look():
            if dialog := QApplication.activeModalWidget():
                self.will(*acts[1:])
                acts[0](dialog)
            else:
                self.will(*acts)

        if acts:
            QTimer.singleShot(10, self.window, look)

    @property
    def maze(self):
        return self.window.session.setup.maze

    @property
    def view(self):
        return self.window.views[0]

    @property
    def sentence(self):
        return QTextDocumentFragment.fromHtml(self.view.sentence.text()).toPlainText()

    @property
    def rows(self):
        """The stack or queue as a screen reader has it, with anything just taken off."""
        memory = self.view.memory
        bar = memory.verticalScrollBar()
        rows = memory.accessibleDescription().splitlines()
        for value in range(1, bar.maximum() + 1):
            bar.setValue(value)
            rows += memory.accessibleDescription().splitlines()[-1:]
        bar.setValue(0)
        return rows

    def point_at_entry(self, row):
        return self.view.memory.slabs[row].box.center().toPoint()

    @property
    def lit_lines(self):
        return [line + 1 for line in self.view.code.listing.lit]

    @property
    def banner(self):
        return self.window.banner.message.text()


def answering(button):
    return lambda box: QTest.mouseClick(box.button(button), LEFT)


def naming(path):
    def act(dialog):
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return act
