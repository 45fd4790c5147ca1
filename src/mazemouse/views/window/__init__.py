"""The window, in PySide6: a widget to a file."""
