"""The exercises, in the order of the unit. This imports nothing, so `--help` can list them."""

NAMES = (
    "stack",
    "recursion",
    "queue",
)
"""Each is the `EXERCISE` in the folder of that name."""
