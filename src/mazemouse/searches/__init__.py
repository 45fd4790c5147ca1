"""The searches, one to a file. Each file has `begin`, `step` and `route`."""
