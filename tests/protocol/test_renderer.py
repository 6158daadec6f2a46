import msgspec

from holecard.game.table import Table
from holecard.protocol.messages import encode
from holecard.protocol.renderer import Renderer
from holecard.protocol.view import table_view
from tests.game.nights import night


def test_on_random_nights_it_gives_the_bytes_of_the_plain_view():
    for seed in range(40):
        every, some = Renderer(), Renderer()
        for number, turn in enumerate(night(seed)):
            table, plain = turn.after, encode(table_view(turn.after))
            assert encode(every.view(table)) == plain
            # A commit may hold many commands, or be another process's.
            if number % 7 == 0:
                assert encode(some.view(table)) == plain
            if number % 50 == 0:
                heard = msgspec.msgpack.decode(msgspec.msgpack.encode(table), type=Table)
                assert encode(some.view(heard)) == plain


def test_a_view_made_for_a_commit_that_then_fails_leaves_no_trace():
    for seed in range(10):
        renderer = Renderer()
        for turn in night(seed):
            renderer.view(turn.after)
            for table in (turn.before, turn.after, turn.after):
                assert encode(renderer.view(table)) == encode(table_view(table))
