"""Asks how to read a file that can be read in several ways."""

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from mazemouse.core.errors import AmbiguousMazeError
from mazemouse.views.window.forms import ok_and_cancel, plain_label

QUESTIONS = {
    "wall": ("&Wall", "its symbols or colour"),
    "start": ("&Start", "row,column or its symbol or colour"),
    "exit": ("&Exits", "row,column or symbol or colour, with ; between"),
}


class ReadingDialog(QDialog):
    def __init__(self, parent: QWidget, doubt: AmbiguousMazeError, known: dict[str, str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("How is this file to be read?")
        self.setMinimumWidth(460)
        form = QFormLayout(self)
        form.addRow(plain_label(doubt.seen))
        self.fields = {option: QLineEdit(known.get(option, "")) for option in QUESTIONS}
        for option, (label, hint) in QUESTIONS.items():
            placeholder = hint if option in doubt.options else "as the file says"
            self.fields[option].setPlaceholderText(placeholder)
            form.addRow(label, self.fields[option])
        form.addRow(ok_and_cancel(self))
        self.fields[doubt.options[0]].setFocus()

    def answers(self) -> dict[str, str]:
        return {option: field.text() for option, field in self.fields.items() if field.text()}
