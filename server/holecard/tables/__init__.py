"""Running tables: their queues, commits, timers and fan-out. No process owns a table."""
