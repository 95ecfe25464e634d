"""The few words that name a game in a list or a heading."""

from kibitz.reasons.endings import summarize
from kibitz.reasons.names import side_name
from kibitz.rules.constants import Color
from kibitz.rules.outcome import score
from kibitz.store.games import GameRow


def turn(row: GameRow) -> Color:
    return row.fen.split()[1] == "w"


def result(row: GameRow) -> str:
    return score(row.ended.winner) if row.ended else "*"


def status(row: GameRow) -> str:
    if row.ended:
        return summarize(row.ended.kind, row.ended.winner)
    return f"{side_name(turn(row))} to move"
