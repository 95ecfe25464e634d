"""The habits of play that an opponent can have."""

from enum import StrEnum


class Style(StrEnum):
    QUEEN_RAIDER = "queen-raider"
    F7_ATTACKER = "f7-attacker"
    PAWN_GRABBER = "pawn-grabber"
    TRADER = "trader"
