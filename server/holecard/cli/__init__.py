"""The `holecard` command: one module for each of its commands."""
