"""Blackjack as a pure function: no I/O, no clock and no ambient randomness.

`table` has the state, `commands` what can be asked of it, and `apply` the one way to change it.
"""
