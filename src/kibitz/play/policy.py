"""What each kind of game allows. Code asks a game's policy, and never compares its `opponent`."""

from dataclasses import dataclass
from typing import Literal

Opponent = Literal["same_screen", "friend", "computer", "imported"]
"""The kind of a game. These names are stored."""


@dataclass(frozen=True, kw_only=True)
class GamePolicy:
    """What a kind of game allows at all. Whether it is allowed just now depends on the state."""

    pause: bool = False
    """A player may stop the clocks, and they stop by themselves when the player is gone."""
    abort: bool = False
    """A player may call the game off without a result, until both sides have moved."""
    takeback: bool = False
    rematch: bool = False
    hints: bool = False
    """The coach gives hints, shows attacked pieces, and may warn after a bad move."""
    needs_consent: bool = False
    """A takeback or a rematch needs the other player's consent, and no offer may be repeated."""
    between_devices: bool = False
    """The second player joins later. Network delay is refunded, and an absent player can lose."""
    separate_seats: bool = False
    """Each side belongs to one player or to the computer, and nobody holds both."""
    played_here: bool = True
    """The game was played in Kibitz, and not read from a file."""


POLICIES: dict[Opponent, GamePolicy] = {
    "same_screen": GamePolicy(pause=True, takeback=True, rematch=True),
    "computer": GamePolicy(
        pause=True, takeback=True, rematch=True, hints=True, separate_seats=True
    ),
    "friend": GamePolicy(
        abort=True,
        takeback=True,
        rematch=True,
        needs_consent=True,
        between_devices=True,
        separate_seats=True,
    ),
    "imported": GamePolicy(played_here=False),
}

BETWEEN_DEVICES = tuple(kind for kind, policy in POLICIES.items() if policy.between_devices)
PLAYED_HERE = tuple(kind for kind, policy in POLICIES.items() if policy.played_here)
"""These two are for queries, which can only compare the stored name."""
