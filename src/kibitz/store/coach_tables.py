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
    sa.Column("blunders", sa.Integer, nullable=False, server_default="0"),
    sa.Index("studies_by_game", "game_id"),
)

# What an imported game's tags say of it, and which side was that of the player who imported it.
imported_games = sa.Table(
    "imported_games",
    metadata,
    parent_key("game"),
    sa.Column("played_at", UtcDateTime),
    sa.Column("address", sa.String, index=True),  # Of the game's page on the site that it is from.
    sa.Column("white_key", sa.String),  # The players' names, without case.
    sa.Column("black_key", sa.String),
    sa.Column("own_side", sa.Boolean),
    sa.Column("side_chosen", sa.Boolean, nullable=False, server_default=sa.false()),
)

# The names under which a player appears in imported games. `site` is empty for a name that was
# taken from a choice of sides, and `is_latest` marks the one that was last given for each site.
own_names = sa.Table(
    "own_names",
    metadata,
    parent_key("player"),
    sa.Column("key", sa.String, primary_key=True),
    sa.Column("site", sa.String, primary_key=True),
    sa.Column("is_latest", sa.Boolean, nullable=False),
)

# Games to review in the background. `succeeded` is NULL until the work on one has ended.
review_queue = sa.Table(
    "review_queue",
    metadata,
    parent_key("player"),
    parent_key("game"),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("share", sa.Float, nullable=False),
    sa.Column("claimed_until", UtcDateTime),
    sa.Column("succeeded", sa.Boolean),
    sa.Index("review_queue_by_game", "game_id"),
)

# The puzzles that a player has moved on from since they last began to solve.
puzzle_skips = sa.Table(
    "puzzle_skips",
    metadata,
    parent_key("player"),
    sa.Column("puzzle_id", sa.String, primary_key=True),
    sa.Column("at", UtcDateTime, nullable=False),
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
