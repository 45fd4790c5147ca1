"""The window, the terminal and plain print: three pictures of one player."""
