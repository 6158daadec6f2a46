"""What can go wrong."""


class ClientError(Exception):
    """`code` is for programs, and `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Refused(ClientError):
    """The server said no, and nothing changed."""


class Disconnected(ClientError):
    """The server cannot be reached, or the connection has ended for good."""
