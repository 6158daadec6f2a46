"""A value with patches on its end reads as the snapshot that was committed."""

from random import Random

import pytest
from msgspec.structs import replace

from holecard.documents import receipts
from holecard.documents.draft import Draft, first_snapshot
from holecard.documents.packing import decoded, pack, pack_patch
from holecard.documents.snapshot import NO_EVENTS
from holecard.game.commands import Bet, Chat, Sit
from holecard.game.rounds import new_table
from holecard.game.settings import Settings
from holecard.store.envelope import STAMP_SIZE, stamp_after, unwrap
from holecard.store.interface import Unreadable
from holecard.tables.kind import TABLE
from holecard.vocabulary.presets import PRESETS
from tests.game.nights import over_random_nights

CODE = "K7M2QX9D"


def read(value):
    return decoded(TABLE, CODE, unwrap(CODE, value))


def patched(value, stamp, patch):
    """As Redis does it."""
    return stamp + value[STAMP_SIZE:] + patch


class Stored:
    """One table, which each command changes by a private commit."""

    def __init__(self):
        self.random = Random(0).randbytes
        table = new_table(
            code=CODE,
            name="Friday",
            host="ada",
            rules=PRESETS["simple"],
            settings=Settings(),
            now=0,
            entropy=bytes(32),
        )
        self.snapshot = first_snapshot(table, self.random)
        self.value = pack(TABLE, self.snapshot)

    def draft(self):
        return Draft(TABLE, self.snapshot, 0, self.random)

    def commit(self, draft):
        self.snapshot, commit = draft.seal(onto=self.value[:STAMP_SIZE])
        patch = commit.patch
        self.value = patched(self.value, commit.value, patch) if patch else commit.value
        assert read(self.value) == replace(self.snapshot, events=NO_EVENTS)
        return commit

    def do(self, player, command):
        draft = self.draft()
        draft.command(player, self.random(8).hex(), command)
        return self.commit(draft)


@over_random_nights(12)
def test_any_run_of_patches_reads_as_the_last_snapshot(turns):
    random, snapshot, patches = Random(0), None, 0
    for turn in turns:
        if snapshot is None:
            snapshot = first_snapshot(turn.before, random.randbytes)
            value = pack(TABLE, snapshot)
        held = snapshot.receipts
        for player in random.choices(["ada", "bo", "cy", "di"], k=random.randrange(3)):
            held = receipts.add(held, player, random.randbytes(6), turn.after)
        base = snapshot
        snapshot = replace(
            base,
            commit=random.randbytes(8).hex(),
            version=base.version + 1,
            trail=base.trail_after(),
            document=turn.after,
            receipts=held,
        )
        if random.random() < 0.9 and (patch := pack_patch(base, snapshot)):
            value = patched(value, stamp_after(value[:STAMP_SIZE], snapshot.commit, patch), patch)
            patches += 1
        else:
            value = pack(TABLE, snapshot)
        # As bytes, because the order of players and of receipts matters too.
        assert pack(TABLE, read(value)) == pack(TABLE, snapshot)
    assert patches > 200


def test_a_move_is_a_small_part_of_the_table():
    stored = Stored()
    for name in ("ada", "bo", "cy", "di", "ed"):
        stored.do(name, Sit(name=name))
    commit = stored.do("bo", Bet(round=1, amount=1000))
    assert 0 < len(commit.patch) < len(pack(TABLE, stored.snapshot)) / 4


def test_a_large_change_is_stored_whole():
    stored = Stored()
    stored.do("ada", Sit(name="Ada"))
    commits = [stored.do("ada", Chat(text="é" * 150)) for _ in range(20)]
    assert commits[0].patch
    assert not commits[-1].patch


def test_a_change_of_who_is_connected_is_stored_whole():
    stored = Stored()
    assert stored.do("ada", Sit(name="Ada")).patch
    draft = stored.draft()
    draft.connect("one", ("ada",), None)
    assert not stored.commit(draft).patch


def test_a_dropped_receipt_stays_dropped():
    stored = Stored()
    for number in range(receipts.HOLDERS + 3):
        draft = stored.draft()
        draft.command(f"guest {number}", "sit", Sit(name=f"Guest {number}"))
        draft.document = stored.snapshot.document
        stored.commit(draft)
    assert len(read(stored.value).receipts) == receipts.HOLDERS


def test_a_patch_that_is_cut_changed_or_missing_is_damage():
    stored = Stored()
    stored.do("ada", Sit(name="Ada"))
    size, value = len(stored.do("ada", Chat(text="Hello")).patch), stored.value
    for broken in (value[:-1], value[:-size], value.replace(b"Hello", b"Jello"), value + b"0000+"):
        with pytest.raises(Unreadable):
            read(broken)


@pytest.mark.parametrize("patch", [b"+", b"0000+", b"9999+", b"\xc10001+", b"-005+", b"\x900001+"])
def test_nonsense_with_a_good_checksum_is_damage_too(patch):
    stored = Stored()
    stamp = stamp_after(stored.value[:STAMP_SIZE], stored.snapshot.commit, patch)
    with pytest.raises(Unreadable):
        read(patched(stored.value, stamp, patch))
