"""Notes what a student's code does while it runs. This is the part that a runner takes with it."""
