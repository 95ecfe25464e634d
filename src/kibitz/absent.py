"""The names of python-chess that Kibitz lacks on purpose, and what to use instead.

In each table a key lists names, and its value is the advice for them.
"""

from collections.abc import Iterable
from typing import NoReturn

Advice = dict[str, str]

_BUILD = "Pieces are not edited in place: change a piece_map() and use Board.from_piece_map."
_MASKS = "Use SquareSet, whose int() is a mask, and board.pieces, attacks or attackers."
_EXPORT = "Use game.export(headers=, comments=, variations=, columns=), or print the game."
_WALK = "There are no visitors: use read_games, read_headers, mainline() and variations."

MODULE: Advice = {
    "BaseBoard": "Use Board, with kings_required=False if it may lack a king.",
    "BB_ popcount lsb msb scan_forward scan_reversed": _MASKS,
    "STATUS_ Status": "Board(fen) raises ValueError, with the cause, for what cannot be played.",
    "STARTING_BOARD_FEN": "Use Board().board_fen().",
    "svg": "Use board.svg(arrows=, marks=, flipped=, size=).",
    "variant": "It plays standard chess and Chess960.",
    "polyglot": "It reads no opening books. board.epd() is a key for a position.",
    "syzygy gaviota": "It reads no tablebases, but a UCI engine can be given their path.",
}
BOARD: Advice = {
    "set_piece_at remove_piece_at set_piece_map clear clear_board empty": _BUILD,
    "set_board_fen set_castling_fen": "Use set_fen, where fields after the first may be left out.",
    "is_valid status": "Every board can be played: Board(fen) raises ValueError otherwise.",
    "pseudo_legal_moves is_pseudo_legal": "Use legal_moves, and kibitz.explain for any other move.",
    "generate_legal_moves generate_legal_captures": "Filter legal_moves.",
    "occupied occupied_co pawns knights bishops rooks queens kings pieces_mask": _MASKS,
    "clear_stack": "Use copy(stack=False).",
    "shredder_fen": "Use fen(shredder=True).",
    "uci lan": "Use move.uci() or board.san(move).",
    "pin": "Use is_pinned.",
}
PGN: Advice = {
    "StringExporter FileExporter": _EXPORT,
    "BaseVisitor GameBuilder BoardBuilder HeadersBuilder SkipVisitor SKIP": _WALK,
    "NAG_": "Only the six judgments of a move have names. Use the standard's number.",
}
NODE: Advice = {
    "accept": f"{_EXPORT} {_WALK}",
    "promote demote": "Use promote_to_main, or reorder the list of variations.",
    "time_control": 'Read game.headers["TimeControl"].',
}
ENGINE: Advice = {
    "popen_uci UciProtocol Protocol": "Use SimpleEngine.popen_uci, under asyncio in a thread.",
    "popen_xboard": "It speaks only UCI: use SimpleEngine.popen_uci.",
    "Wdl PovWdl": "Scores are in centipawns or moves to mate.",
}
SIMPLE_ENGINE: Advice = {"popen_xboard": ENGINE["popen_xboard"]}
PLAY_RESULT: Advice = {"resigned draw_offered": "A UCI engine never resigns or offers a draw."}
SCORE: Advice = {"wdl": "Use score(mate_score=), in centipawns."}


def missing(module: str, name: str, advice: Advice) -> AttributeError:
    """Returns the error for a module's `__getattr__` to raise. A name ending in _ is a prefix."""
    for names, instead in advice.items():
        if any(name == n or (n[-1] == "_" and name.startswith(n)) for n in names.split()):
            return _absent_error(name, instead)
    return AttributeError(f"module {module!r} has no attribute {name!r}")


def add_absent_attributes(kind: type, advice: Advice) -> None:
    """Makes each absent attribute of a class raise an AttributeError with its advice.

    A `__getattr__` would do that too, but would slow every other call.
    """
    for names, instead in advice.items():
        for name in names.split():
            setattr(kind, name, Absent(name, instead))
    kind.__dir__ = _dir_without_absent  # type: ignore[method-assign, assignment]


class Absent:
    """A descriptor that raises an AttributeError with advice when an instance's name is used."""

    def __init__(self, name: str, instead: str) -> None:
        self._name, self._instead = name, instead
        self.__doc__ = f"Absent. {instead}"

    def __get__(self, instance: object, kind: type | None = None) -> "Absent":
        if instance is None:
            return self
        raise _absent_error(self._name, self._instead)

    def __call__(self, *arguments: object, **keywords: object) -> NoReturn:
        raise _absent_error(self._name, self._instead)


def _dir_without_absent(instance: object) -> Iterable[str]:
    kind = type(instance)
    return [n for n in object.__dir__(instance) if not isinstance(getattr(kind, n, None), Absent)]


def _absent_error(name: str, instead: str) -> AttributeError:
    return AttributeError(f"Kibitz does not have python-chess's {name}. {instead}")
