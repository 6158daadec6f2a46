"""The terminal game: `game` runs it, on a full `screen` or as a `transcript` of lines."""
