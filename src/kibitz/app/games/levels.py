"""Which of the computer's levels suits a player."""

from typing import NamedTuple

from kibitz.app.games.service import GameRow, GameService, Search
from kibitz.engine.levels import LEVELS

_STREAK = 3
_UP = "You have won three games in a row at this level. Try {name}, level {number}."
_DOWN = "That is three losses in a row at this level. {name}, level {number}, is gentler."


class Suggestion(NamedTuple):
    level: int
    text: str | None = None
    """Why, if it is not the level that was last played."""


def suggest_level(games: GameService, player: str) -> Suggestion:
    latest, _ = games.page(player, Search(finished=True, opponents=["computer"]), limit=_STREAK)
    level = (latest[0].settings.level if latest else None) or 1
    scores = [_won(row) for row in latest if row.settings.level == level]
    if scores == [True] * _STREAK and level < len(LEVELS):
        return Suggestion(level + 1, _UP.format(**vars(LEVELS[level])))
    if scores == [False] * _STREAK and level > 1:
        return Suggestion(level - 1, _DOWN.format(**vars(LEVELS[level - 2])))
    return Suggestion(level)


def _won(row: GameRow) -> bool | None:
    winner = row.ended.winner if row.ended else None
    return None if winner is None else winner != row.settings.computer
