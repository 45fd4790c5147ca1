"""What is said about each step: its pseudocode, the lines that it took, and one sentence."""
