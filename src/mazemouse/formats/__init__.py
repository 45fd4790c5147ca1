"""Reads mazes as people have them. A *layout* finds the symbols; a *dialect* gives them meaning."""
