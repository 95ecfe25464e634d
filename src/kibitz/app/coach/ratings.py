"""Finds the ratings of a game's players, by which a review decides what was hard to see."""

import io
from collections.abc import Mapping
from typing import TYPE_CHECKING

from kibitz import pgn
from kibitz.rules.constants import BLACK, WHITE, Color

if TYPE_CHECKING:  # Reviewing a file needs no database.
    from kibitz.app.games.service import Game
    from kibitz.app.opponents.service import OpponentService

_TAGS = {WHITE: "WhiteElo", BLACK: "BlackElo"}
_PLAUSIBLE = range(100, 3500)


def ratings_in(tags: Mapping[str, str]) -> dict[Color, int]:
    values = {side: tags.get(name, "") for side, name in _TAGS.items()}
    numbers = {side: int(it) for side, it in values.items() if it.isdecimal() and len(it) < 5}
    return {side: rating for side, rating in numbers.items() if rating in _PLAUSIBLE}


def ratings_of(opponents: "OpponentService", game: "Game") -> dict[Color, int]:
    """Takes an imported game's from its tags, and otherwise each player's estimate, if any."""
    if game.state.record is not None:
        return ratings_in(pgn.read_headers(io.StringIO(game.state.record)) or {})
    seated = {side: player for side, player in game.row.players.items() if player}
    estimates = {side: opponents.record(player).estimate() for side, player in seated.items()}
    return {side: estimate.rating for side, estimate in estimates.items() if estimate}
