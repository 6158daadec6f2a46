import pytest

from holecard.terminal.typed import read_amount, read_line


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("h", ("hit", "")),
        ("HIT\r\n", ("hit", "")),
        (" Stand ", ("stand", "")),
        ("\ufeffＰ", ("split", "")),
        ("?", ("hint", "")),
        ("", ("", "")),
        ("1 000", ("bet", "1 000")),
        ("Bet $25", ("bet", "$25")),
        ("say  Nice HAND", ("say", "Nice HAND")),
    ],
)
def test_a_line(line, meant):
    assert read_line(line) == meant


@pytest.mark.parametrize(
    ("typed", "chips"),
    [
        *[(typed, 1000) for typed in ("1000", "1,000", "1 000", "1\u202f000", "1'000", "1,000.00")],
        *[(typed, 25) for typed in ("$25", "25.00", "25.0", "25 €", "25 chips", "２５")],
        ("7.5", 7.5),
    ],
)
def test_an_amount(typed, chips):
    assert read_amount(typed) == chips * 100


@pytest.mark.parametrize("typed", ["1.000", "25,00", "1,00", "5 5", "-5", "1e3", "ten", "9" * 99])
def test_an_unclear_amount_is_never_guessed(typed):
    with pytest.raises(ValueError, match="not a clear amount"):
        read_amount(typed)
