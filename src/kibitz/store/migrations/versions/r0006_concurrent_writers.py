"""Lets PostgreSQL number signals and players from sequences, so that writers need not take turns.

SQLite has one writer at a time, and needs no change.
"""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    if op.get_bind().dialect.name != "postgresql":
        return
    # The column has had a sequence from the start, but its rows were numbered without it.
    op.execute("ALTER TABLE signals ALTER COLUMN number TYPE bigint")
    op.execute("ALTER SEQUENCE signals_number_seq AS bigint")
    op.execute("CREATE SEQUENCE player_numbers")
    for sequence, table in (("signals_number_seq", "signals"), ("player_numbers", "players")):
        next_number = f"(SELECT coalesce(max(number), 0) + 1 FROM {table})"
        op.execute(f"SELECT setval('{sequence}', {next_number}, false)")
