"""Checking the deal from a seat: what was seen and sent, held against each round's record."""
