"""How each of a player's games ended for them, and whether it is reviewed, as SQL on `games`."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import sqlalchemy as sa

from kibitz.reasons.endings import EndingKind
from kibitz.rules.constants import Color
from kibitz.store.coach_tables import imported_games, review_queue, reviews, studies
from kibitz.store.tables import games

Outcome = Literal["won", "lost", "drawn"]

UNSCORED = (EndingKind.NO_RESULT, EndingKind.ABORTED, EndingKind.PLAYER_REMOVED)
"""The endings that have no winner, and yet are no draws."""

_games = games.c
IS_REVIEWED = sa.exists().where(reviews.c.game_id == _games.id)
NEEDS_REVIEW = _games.ending.is_not(None) & (_games.ply > 0) & ~IS_REVIEWED


class GameMarks(NamedTuple):
    side: Color | None
    outcome: Outcome | None
    review: Literal["done", "queued"] | None
    blunders: int | None


def outcome_for(player: str) -> sa.ColumnElement[str]:
    """It is NULL for an unfinished game, and for a win if the player's side is not known."""
    is_draw = _games.winner.is_(None) & _games.ending.not_in([kind.value for kind in UNSCORED])
    side = _side_of(player)
    return sa.case(
        (is_draw, "drawn"), (_games.winner == side, "won"), (_games.winner != side, "lost")
    )


def read_marks(
    connection: sa.Connection, player: str, game_ids: Collection[str]
) -> dict[str, GameMarks]:
    def is_own(table: sa.Table) -> sa.ColumnElement[bool]:
        return (table.c.game_id == _games.id) & (table.c.player_id == player)

    is_queued = sa.exists().where(is_own(review_queue), review_queue.c.succeeded.is_(None))
    review = sa.case((IS_REVIEWED, "done"), (is_queued, "queued"))
    blunders = sa.select(studies.c.blunders).where(is_own(studies), studies.c.moves > 0)
    columns = _side_of(player), outcome_for(player), review, blunders.scalar_subquery()
    rows = connection.execute(sa.select(_games.id, *columns).where(_games.id.in_(game_ids)))
    return {row.id: GameMarks._make(row[1:]) for row in rows}


def _side_of(player: str) -> sa.ColumnElement[bool]:
    """It is NULL if the player holds both seats, unless an imported game's side is known."""
    imported = sa.select(imported_games.c.own_side).where(imported_games.c.game_id == _games.id)
    return sa.case(
        (_games.white_id == _games.black_id, imported.scalar_subquery()),
        (_games.white_id == player, sa.true()),
        else_=sa.false(),
    )
