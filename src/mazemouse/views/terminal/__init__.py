"""The terminal view, in Textual. It fits 80 x 24, and needs no colour."""
