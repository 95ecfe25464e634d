"""The tables of reviews, puzzles and plans. Every change here needs a migration too."""

import sqlalchemy as sa

from kibitz.store.tables import UtcDateTime, metadata, parent_key

reviews = sa.Table(
    "reviews",
    metadata,
    parent_key("game"),
    sa.Column("data", sa.JSON, nullable=False),
)

# Which sides of a reviewed game a player played, and the counts of their mistakes in it.
studies = sa.Table(
    "studies",
    metadata,
    parent_key("player"),
    parent_key("game"),
    sa.Column("sides", sa.JSON, nullable=False),
    sa.Column("moves", sa.Integer, nullable=False),
    sa.Column("counts", sa.JSON, nullable=False),
    sa.Index("studies_by_game", "game_id"),
)

# Puzzles made from a player's own mistakes, as cards for spaced repetition.
cards = sa.Table(
    "cards",
    metadata,
    parent_key("player"),
    sa.Column("id", sa.String, primary_key=True),
    parent_key("game", primary_key=False),
    sa.Column("puzzle", sa.JSON, nullable=False),
    sa.Column("due", UtcDateTime, nullable=False),
    sa.Column("memory", sa.JSON),
    sa.Index("cards_by_game", "game_id"),
)

# The puzzles that all players share: the starters, and any that were imported.
puzzles = sa.Table(
    "puzzles",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("fen", sa.String, nullable=False),
    sa.Column("moves", sa.String, nullable=False),
    sa.Column("rating", sa.Integer, nullable=False),
    sa.Column("themes", sa.String, nullable=False),
    sqlite_with_rowid=False,
)

# An index of the shared puzzles by theme and rating. Each also has a row under the empty theme.
theme_index = sa.Table(
    "shelves",
    metadata,
    sa.Column("theme", sa.String, primary_key=True),
    sa.Column("rating", sa.Integer, primary_key=True),
    sa.Column("puzzle_id", sa.String, primary_key=True),
    sqlite_with_rowid=False,
)

# A player's first try at a shared puzzle, and the player's rating after it.
tries = sa.Table(
    "tries",
    metadata,
    parent_key("player"),
    sa.Column("puzzle_id", sa.String, primary_key=True),
    sa.Column("solved", sa.Boolean, nullable=False),
    sa.Column("rating", sa.Integer, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("at", UtcDateTime),  # The first release stored no date.
)

# Puzzles that a player has half solved. `steps` counts the plies of the solution that are played.
puzzle_attempts = sa.Table(
    "puzzle_attempts",
    metadata,
    parent_key("player"),
    sa.Column("puzzle_id", sa.String, primary_key=True),
    sa.Column("steps", sa.Integer, nullable=False),
    # Whether the player has answered no other puzzle since.
    sa.Column("is_latest", sa.Boolean, nullable=False),
)

# What Today offers each player, from the start of their day to its end.
daily_plans = sa.Table(
    "daily_plans",
    metadata,
    parent_key("player"),
    sa.Column("starts_at", UtcDateTime, nullable=False),
    sa.Column("ends_at", UtcDateTime, nullable=False),
    sa.Column("items", sa.JSON, nullable=False),
)
