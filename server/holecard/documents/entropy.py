"""Random bytes from the system, fetched a page at a time instead of once for each commit."""

import os
from io import BytesIO

_PAGE = 4096


class Entropy:
    __slots__ = ("_page",)

    def __init__(self) -> None:
        self._page = BytesIO()

    def take(self, size: int) -> bytes:
        """No byte is given twice."""
        taken = self._page.read(size)
        if len(taken) < size:
            self._page = BytesIO(os.urandom(_PAGE + size))
            return self._page.read(size)
        return taken
