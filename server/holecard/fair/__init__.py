"""Checking the deal, as pure functions.

The rules are written here a second time and share no logic with `game`, so that a fault in the
engine shows up as a failed check. `web/src/fair` is the same verifier in TypeScript.
"""
