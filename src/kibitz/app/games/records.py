"""A saved game as PGN."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from kibitz import pgn
from kibitz.app.games import labels
from kibitz.app.games.keeper import Game
from kibitz.pgn.commands import without_commands
from kibitz.play.events import Terms
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.rules.constants import BLACK, WHITE

_TERMINATIONS = {
    EndingKind.TIMEOUT: "time forfeit",
    EndingKind.DRAWN_TIMEOUT: "time forfeit",
    EndingKind.ABORTED: "abandoned",
    EndingKind.DESERTION: "abandoned",
    EndingKind.DRAWN_DESERTION: "abandoned",
}


class Notes(NamedTuple):
    """What an imported game's record says about its main line."""

    intro: str | None = None
    comments: Sequence[str] = ()
    """One for each move."""
    cut_short: str | None = None


def as_pgn(game: Game) -> str:
    state = game.state
    if state.record is not None:
        return state.record + "\n\n"
    record = pgn.Game.from_board(state.board)
    record.headers.update(_tags(game))
    if state.clocks:
        for node, reading in zip(record.mainline(), state.clocks.readings[1:], strict=True):
            node.set_clock(reading[not node.turn()] // 100 / 10)
    if state.ending:
        record.end().comments.append(labels.status(game.row) + ".")
    return f"{record}\n\n"


def notes(state: GameState) -> Notes:
    record = state.record and pgn.read_game(io.StringIO(state.record))
    if not record:
        return Notes()
    comments = [without_commands(node.comment) for node in record.mainline()]
    return Notes(without_commands(record.comment) or None, comments, record.headers.get("CutShort"))


def _tags(game: Game) -> dict[str, str]:
    terms, ended = game.row.terms, game.state.ended
    return _time_controls(terms) | {
        "Event": "Casual game",
        "Site": "Kibitz",
        "Date": f"{game.row.created_at.astimezone():%Y.%m.%d}",
        "Round": "-",
        "White": labels.own_name(game.row, WHITE) or "?",
        "Black": labels.own_name(game.row, BLACK) or "?",
        "Result": labels.result(game.row),
        "Termination": _TERMINATIONS.get(ended.kind, "normal") if ended else "unterminated",
    }


def _time_controls(terms: Terms) -> dict[str, str]:
    if terms.white_time is None or terms.black_time is None:
        return {"TimeControl": "-"}
    times = (terms.white_time, terms.black_time)
    white, black = (f"{time / 1000:g}+{terms.increment / 1000:g}" for time in times)
    if white == black:
        return {"TimeControl": white}
    return {"TimeControl": "?", "WhiteTimeControl": white, "BlackTimeControl": black}
