from holecard.documents.entropy import Entropy


def test_no_bytes_are_given_twice_or_short_across_the_ends_of_pages():
    one, other = Entropy(), Entropy()
    sizes = [40] * 500 + [10_000, 8, 32] * 3
    taken = [source.take(size) for source in (one, other) for size in sizes]
    assert [len(part) for part in taken] == sizes * 2
    stream = b"".join(taken)
    stretches = {stream[at : at + 8] for at in range(len(stream) - 7)}
    assert len(stretches) == len(stream) - 7
