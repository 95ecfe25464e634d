"""Suggests a level of the computer from a player's latest results."""

from typing import NamedTuple

from kibitz.app.games.service import GameRow, GameService, Search
from kibitz.engine.levels import LEVELS
from kibitz.messages import Message

_STREAK = 3


class LevelSuggestion(NamedTuple):
    level: int
    reason: Message | None = None
    """It is None if the level is the one that was last played."""


def suggest_level(games: GameService, player: str) -> LevelSuggestion:
    """Moves up a level after three wins in a row, and down after three losses."""
    latest, _ = games.page(player, Search(finished=True, opponents=["computer"]), limit=_STREAK)
    level = (latest[0].settings.level if latest else None) or 1
    wins = [_player_won(row) for row in latest if row.settings.level == level]
    if wins == [True] * _STREAK and level < len(LEVELS):
        reason = Message("suggest-harder-level", name=LEVELS[level].name, number=level + 1)
        return LevelSuggestion(level + 1, reason)
    if wins == [False] * _STREAK and level > 1:
        reason = Message("suggest-easier-level", name=LEVELS[level - 2].name, number=level - 1)
        return LevelSuggestion(level - 1, reason)
    return LevelSuggestion(level)


def _player_won(row: GameRow) -> bool | None:
    """Returns None for a game without a winner."""
    winner = row.ended.winner if row.ended else None
    return None if winner is None else winner != row.settings.computer
