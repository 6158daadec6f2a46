"""The club as a kind of document."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw, Struct

from holecard.documents.kind import Kind
from holecard.game.clocks import OVERDUE_MS
from holecard.game.club import clocks
from holecard.game.club.apply import apply
from holecard.game.club.commands import Command
from holecard.game.club.places import Live
from holecard.game.club.state import Club
from holecard.game.club.step import GameFinished
from holecard.game.commands import Presence, Tick
from holecard.game.progress import Progress
from holecard.protocol.club import ClubState, GameView
from holecard.protocol.club_view import club_view, game_view
from holecard.protocol.messages import encode
from holecard.vocabulary.reasons import Reason

decode_game = msgspec.json.Decoder(GameView).decode


class _Presenter:
    def __init__(self, live: Live) -> None:
        self._live = live

    def on_arrival(self, club: Club, version: int, now: int) -> Sequence[Struct]:
        return (ClubState(version, now, club_view(club, self._live)),)

    def expect(self, club: Club) -> None:
        """Its view waits for the commit, since the tables may move meanwhile."""

    def on_commit(
        self, before: Club, club: Club, version: int, now: int, events: Raw
    ) -> Sequence[Struct]:
        return self.on_arrival(club, version, now)


class ClubKind(Kind[Club]):
    name = "club"
    formats = {2: Club}  # noqa: RUF012
    missing = Reason.NO_SUCH_CLUB
    banned = Reason.BANNED_FROM_CLUB
    least_idle_days = 400
    records_kept = 500
    overdue_ms = OVERDUE_MS

    def __init__(self) -> None:
        # What this process has read from the tables in play, of all its clubs, by code.
        self.live: dict[str, Progress] = {}

    def apply(
        self, club: Club, command: Command, player: str, now: int, entropy: bytes
    ) -> tuple[Club, list[GameFinished]]:
        return apply(club, command, player=player, now=now, entropy=entropy)

    def presence(self, online: frozenset[str]) -> Presence:
        return Presence(online)

    def tick(self, *, interrupted: bool) -> Tick:
        return Tick(interrupted)

    def recovery(self, seen: Club) -> Tick:
        """Nothing needs mending: a result, its points and its record were lost together."""
        return Tick(interrupted=True)

    def wakes_at(self, club: Club) -> int | None:
        return clocks.wakes_at(club)

    def deadline(self, club: Club) -> int | None:
        return clocks.break_ends_at(club)

    def runs_ahead(self, club: Club, now: int) -> bool:
        return clocks.runs_ahead(club, now)

    def presenter(self) -> _Presenter:
        return _Presenter(self.live)

    def records(self, events: Sequence[GameFinished]) -> list[tuple[int, bytes]]:
        return [(one.game.number, encode(game_view(one.game, {}))) for one in events]

    def record_number(self, record: bytes) -> int:
        return decode_game(record).number

    def last_record(self, club: Club) -> int:
        return club.game.number - club.game.is_on if club.game else 0

    def ends_commit(self, before: Club, club: Club) -> bool:
        # So that clients see each game's result, before the next one takes its place.
        return before.game_on is not None and club.game_on is None


# For reading and copying.
CLUB = ClubKind()
