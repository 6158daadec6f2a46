"""Play at a Holecard table from Python. Reconnection, resending and checking the deal are built in.

async with connect(link, new_token()) as table:
    await table.sit("Ada")
    async for state in table:
        ...
"""

from holecard.client.connection import Connection, connect
from holecard.client.errors import ClientError, Disconnected, Refused
from holecard.client.http import create_table, fetch_records
from holecard.client.verdict import Verdict
from holecard.client.view import Decision, Hand, Seat, State, Table
from holecard.fair.record import Record
from holecard.protocol.api import Created
from holecard.protocol.identity import new_token

__all__ = [
    "ClientError",
    "Connection",
    "Created",
    "Decision",
    "Disconnected",
    "Hand",
    "Record",
    "Refused",
    "Seat",
    "State",
    "Table",
    "Verdict",
    "connect",
    "create_table",
    "fetch_records",
    "new_token",
]
