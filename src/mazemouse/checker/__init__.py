"""Runs a student's search, judges what the mouse did, and names the mistake."""
