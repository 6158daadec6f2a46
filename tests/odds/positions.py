"""Random rule sets, and shoes written as strings of ranks."""

from holecard import Rules

RANKS = "A23456789T"


def random_rules(random, **fixed):
    pick = random.choice
    pays = pick(("3:2", "6:5", "1:1", "none"))
    peek = pays != "none" and pick((True, False))
    fields = {
        "decks": 1,
        "dealer": pick(("s17", "h17", "s18", "no_draw")),
        "peek": peek,
        "blackjack_pays": pays,
        "ties": pick(("push", "dealer")),
        "twenty_one_wins": pick((True, False)),
        "double_on": pick(("any", "any", "9-11", "10-11", "none")),
        "double_after_split": pick((True, False)),
        "max_hands": pick((1, 2, 3, 4, 4)),
        "resplit_aces": pick((True, False)),
        "surrender": peek and pick((True, False)),
        "insurance": pays != "none",
    }
    return Rules(**fields | fixed)


def pile(ranks):
    return "".join(sorted(ranks))


def counts(ranks):
    return tuple(ranks.count(rank) for rank in RANKS)
