"""The few words that name a game in a list or a heading."""

import unicodedata

from kibitz.engine.levels import LEVELS
from kibitz.play.events import Terms
from kibitz.reasons.endings import EndingKind, summarize
from kibitz.reasons.names import side_name
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.outcome import score
from kibitz.store.games import GameRow


def turn(row: GameRow) -> Color:
    return row.fen.split()[1] == "w"


def result(row: GameRow) -> str:
    return score(row.ended.winner) if row.ended and row.ended.kind != EndingKind.NO_RESULT else "*"


def status(row: GameRow) -> str:
    if row.ended:
        return summarize(row.ended.kind, row.ended.winner)
    return f"{side_name(turn(row))} to move"


def own_name(terms: Terms, side: Color) -> str | None:
    """None for a player who has no name but their colour."""
    given = terms.white_name if side == WHITE else terms.black_name
    if given is None and side == terms.computer and terms.level:
        return f"{LEVELS[terms.level - 1].name} (level {terms.level})"
    return given


def name(terms: Terms, side: Color) -> str:
    return own_name(terms, side) or side_name(side)


def caption(terms: Terms) -> str:
    """Who played."""
    if terms.computer is not None:
        return f"Against {name(terms, terms.computer)}"
    if terms.opponent == "imported":
        return f"{name(terms, WHITE)} \u2013 {name(terms, BLACK)}"
    return "At one screen"


def keywords(terms: Terms, *more: str) -> str:
    """What a search can find a game by."""
    kinds = [terms.opponent, "chess960" if terms.chess960 else ""]
    return folded(" ".join([caption(terms), *kinds, *more]))


def folded(text: str) -> str:
    """Without case and accents, so that "reti" finds Réti."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    plain = (letter for letter in parts if not unicodedata.combining(letter))
    return "".join(letter if letter.isprintable() else " " for letter in plain)
