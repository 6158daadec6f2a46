"""Ending a command on a signal as Ctrl-C does, so that it tidies up after itself."""

import asyncio
import signal
import sys


def cancel_on(*names: str) -> None:
    """Let these signals cancel the running task. They go by name, because Windows lacks some."""
    task = asyncio.current_task()
    if task and sys.platform != "win32":
        for name in names:
            asyncio.get_running_loop().add_signal_handler(signal.Signals[name], task.cancel)
