"""The house rules and their presets."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from holecard.game.fields import check_choice, check_flags, check_number, check_whole, override

DealerRule = Literal["s17", "h17", "s18", "no_draw"]
BlackjackPays = Literal["3:2", "6:5", "1:1", "none"]
Ties = Literal["push", "dealer"]
DoubleOn = Literal["any", "9-11", "10-11", "none"]


class Rules(Struct, frozen=True, kw_only=True, gc=False):
    """The house rules. The defaults are the `vegas` preset; a bad value raises ValueError."""

    decks: int = 6
    penetration: float = 0.75
    dealer: DealerRule = "s17"
    peek: bool = True
    blackjack_pays: BlackjackPays = "3:2"
    ties: Ties = "push"
    twenty_one_wins: bool = False
    double_on: DoubleOn = "any"
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    surrender: bool = True
    insurance: bool = True

    def __post_init__(self) -> None:
        check_whole("decks", self.decks, 1, 8)
        check_number("penetration", self.penetration, 0, 0.85)
        # A 0 comes back from the store as 0.0, and every process must send the same bytes.
        force_setattr(self, "penetration", float(self.penetration))
        check_choice("dealer", self.dealer, DealerRule)
        check_choice("blackjack_pays", self.blackjack_pays, BlackjackPays)
        check_choice("ties", self.ties, Ties)
        check_choice("double_on", self.double_on, DoubleOn)
        check_whole("max_hands", self.max_hands, 1, 4)
        check_flags(self, "peek", "twenty_one_wins", "double_after_split")
        check_flags(self, "resplit_aces", "surrender", "insurance")
        if self.surrender and not self.peek:
            raise ValueError("surrender needs peek: turn peek on, or surrender off.")
        if self.blackjack_pays == "none" and (self.peek or self.insurance):
            raise ValueError("blackjack_pays none has no blackjacks: turn peek and insurance off.")


def _hit_or_stand(
    *, dealer: DealerRule, peek: bool, pays: BlackjackPays, ties: Ties, twenty_one_wins: bool
) -> Rules:
    return Rules(
        decks=1,
        penetration=0,
        dealer=dealer,
        peek=peek,
        blackjack_pays=pays,
        ties=ties,
        twenty_one_wins=twenty_one_wins,
        double_on="none",
        double_after_split=False,
        max_hands=1,
        surrender=False,
        insurance=False,
    )


PRESETS: dict[str, Rules] = {
    "vegas": Rules(),
    "downtown": Rules(decks=2, penetration=0.65, dealer="h17", surrender=False),
    "european": Rules(peek=False, double_on="9-11", max_hands=2, surrender=False),
    "simple": _hit_or_stand(
        dealer="s17", peek=False, pays="none", ties="dealer", twenty_one_wins=False
    ),
    "showdown": _hit_or_stand(
        dealer="no_draw", peek=True, pays="1:1", ties="push", twenty_one_wins=True
    ),
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


def preset_rules(name: str) -> Rules:
    if name not in PRESETS:
        raise ValueError(f"preset must be one of {', '.join(PRESETS)}.")
    return PRESETS[name]


def chosen_rules(
    preset: str | None, changes: Mapping[str, object] | None, otherwise: Rules = PRESETS["vegas"]
) -> Rules:
    """The preset, or `otherwise` without one, with single fields changed. Raises ValueError."""
    return override(otherwise if preset is None else preset_rules(preset), changes or {})


def preset_name(rules: Rules) -> str | None:
    return _PRESET_NAMES.get(rules)
