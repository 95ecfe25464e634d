"""Turns a message's arguments into python-chess's values, so that tests can check them."""

from types import SimpleNamespace

import chess

from kibitz.messages import Message, SquareName
from kibitz.messages.compiler import key_of, read_entries
from kibitz.messages.languages import LOCALES

_VALUES = {f"piece-{chess.piece_name(kind)}": kind for kind in chess.PIECE_TYPES}
_VALUES |= {"side-white": chess.WHITE, "side-black": chess.BLACK}
_rendered = set()


def decode(argument):
    """A piece on a square becomes a pair of its type and its square. A tuple becomes a list."""
    if isinstance(argument, SquareName):
        return chess.parse_square(argument)
    if isinstance(argument, tuple):
        return [decode(item) for item in argument]
    if not isinstance(argument, Message):
        return argument
    if argument.key == "piece-on-square":
        return decode(argument.arguments["piece"]), decode(argument.arguments["square"])
    if argument.key == "ending-move-number":
        return argument.arguments["number"]
    return _VALUES.get(argument.key, argument)


def arguments_of(message):
    return {name: decode(value) for name, value in message.arguments.items()}


def said_by(explanation):
    """Returns the decoded arguments of an explanation's message, as attributes."""
    message = explanation.message
    # Rendering fails if an argument is lacking. Once for each set of arguments is enough.
    if (signature := (message.key, *message.arguments)) not in _rendered:
        assert explanation.text
        _rendered.add(signature)
    return SimpleNamespace(**arguments_of(message))


def assert_says(message, key, **expected):
    """Checks the key, and those arguments that are named."""
    arguments = arguments_of(message)
    assert (message.key, {name: arguments.get(name) for name in expected}) == (key, expected)
    assert str(message)


def squares_of(board, pieces, color):
    """Returns the squares of decoded pieces, each of which must stand there and be that side's."""
    for piece_type, square in pieces:
        assert board.piece_at(square) == chess.Piece(piece_type, color)
    return [square for _, square in pieces]


def keys_in(file_name):
    return {key_of(entry) for entry in read_entries([LOCALES / "en" / file_name])}


def oracle_for(board):
    """Returns python-chess's board with the same position and the same moves."""
    oracle = chess.Board(board.root().fen(en_passant="xfen"), chess960=board.chess960)
    for move in board.move_stack:
        oracle.push_uci(move.uci())
    return oracle


class Checkers(dict):
    """A table from a message's key to the function that checks what it claims."""

    def __init__(self, prefix):
        self._prefix = prefix

    def of(self, *names):
        """Registers the decorated function for the keys that end in these names."""

        def register(check):
            self.update({self._prefix + name: check for name in names})
            return check

        return register

    def __missing__(self, key):
        raise AssertionError(f"No test checks what {key} claims.")
