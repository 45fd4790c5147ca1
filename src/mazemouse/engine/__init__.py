"""Runs any step function: interpreted for small work, compiled for large work."""
