"""A whole game: its tags, its moves and what was wrong with it."""

import threading
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from kibitz.board import Board
from kibitz.pgn import writer
from kibitz.pgn.builder import grow
from kibitz.pgn.cursor import Cursor
from kibitz.pgn.errors import PgnError
from kibitz.pgn.headers import ROSTER, Headers
from kibitz.pgn.nodes import ChildNode, GameNode, Line
from kibitz.pgn.skim import Skim
from kibitz.rules.core import STARTING_FEN, valid_board
from kibitz.rules.move import Move
from kibitz.rules.setups import implies_chess960

_GROWN = ("variations", "comments", "nags")
_growing = threading.Lock()


class Size(NamedTuple):
    characters: int = 0
    nodes: int = 0
    """Moves in all lines of play, comments and tags."""


class Game(GameNode):
    """The root of a game's tree. A game that was read builds its nodes when they are first used.

    >>> game = Game({"White": "A beginner"})
    >>> game.add_variation(Move.from_uci("e2e4"), comment="A fine start")
    <ChildNode 1. e4>
    >>> game.export(headers=False)
    '1. e4 { A fine start } *'
    """

    parent = None
    move = None
    _depth = 0
    _number = _line = 0
    _unread: tuple[Skim, Board] | None = None
    _start: tuple[object, Board] | None = None
    _skipped_size = Size()
    _stopped_at: str | None = None

    def __init__(self, headers: Mapping[str, str] | Iterable[tuple[str, str]] = ()) -> None:
        self.headers = Headers(ROSTER)
        self.headers.update(headers)
        self._errors: list[PgnError] = []
        self.variations, self.comments, self.nags = [], [], set()

    @classmethod
    def from_board(cls, board: Board) -> Self:
        """The game of a board's moves, with its result if it is over."""
        game = cls()
        game.setup(valid_board(board).root())
        game.add_line(board.move_stack)
        game.headers["Result"] = board.result()
        return game

    @property
    def errors(self) -> list[PgnError]:
        """What was wrong with the game as it was read. The moves before a bad one are kept."""
        unread = self._unread
        if unread and not unread[0].faultless:
            self._grow()
        return self._errors

    def setup(self, board: Board | str) -> None:
        """Sets the first position, from a board or a FEN, in the FEN, SetUp and Variant tags."""
        if isinstance(board, str):
            board = Board(board, chess960=implies_chess960(board))
        first = valid_board(board)
        for name in ("FEN", "SetUp", "Variant"):
            self.headers.pop(name, None)
        if first.fen() != STARTING_FEN or first.chess960:
            self.headers.update(FEN=first.fen(), SetUp="1")
        if first.chess960:
            self.headers["Variant"] = "Chess960"

    def mainline_moves(self) -> Line:
        """The moves of the main line. This needs no nodes, and is the quickest way to them."""
        unread = self._unread
        if unread is None or unread[0].moves is None or "variations" in self.__dict__:
            return super().mainline_moves()
        line = Line(unread[0].moves)
        line._start = self
        return line

    def board(self) -> Board:
        """A new board with the first position. Raises ValueError for a bad FEN or variant."""
        return self._first_board().copy()

    def export(
        self,
        *,
        headers: bool = True,
        comments: bool = True,
        variations: bool = True,
        columns: int | None = writer.COLUMNS,
    ) -> str:
        """The game in the standard's export format, as `str` gives it, or with parts left out.

        A comment too long for a line gets line breaks for some spaces, unless `columns` is None.
        """
        tokens = writer.notes(self.nags, self.comments) if comments else []
        if self.variations:
            tokens += writer.movetext(self.board(), self.variations, comments, variations)
        moves = writer.wrap([*tokens, writer.marker(self.headers)], columns)
        return f"{writer.tag_section(self.headers)}\n\n{moves}" if headers else moves

    def __str__(self) -> str:
        return self.export()

    def __repr__(self) -> str:
        white, black, date = (self.headers.get(name, "?") for name in ("White", "Black", "Date"))
        return f"<Game {white!r} - {black!r}, {date!r}>"

    @property
    def _game(self) -> "Game":  # type: ignore[override]
        return self

    if not TYPE_CHECKING:  # For mypy, it would make every misspelt name a valid one.

        def __getattr__(self, name):
            if name in _GROWN:
                self._grow()
            return object.__getattribute__(self, name)

    def _grow(self) -> None:
        with _growing:
            if self._unread is None:
                return
            skim, first = self._unread
            # Grown apart, so that another thread sees all of the tree or none.
            root = GameNode()
            root.parent, root._game, root._depth = None, self, 0
            root.variations, root.comments, root.nags = [], [], set()
            errors, self._stopped_at = grow(root, first, skim, self._number)
            self._errors += errors
            self._errors.sort(key=lambda error: error.line)
            for node in root.variations:
                node.parent = self
            for name in _GROWN:
                vars(self).setdefault(name, getattr(root, name))
            self._unread = None

    def _first_board(self) -> Board:
        key = self.headers.get("FEN"), self.headers.get("Variant")
        start = self._start
        if start is None or start[0] != key:
            start = self._start = key, Headers.board(self.headers)
        return start[1]

    def _take_cursor(self) -> Cursor:
        """While one thread has it, another makes its own."""
        cursor, first = vars(self).pop("_cursor", None), self._first_board()
        return cursor if cursor and cursor.first is first else Cursor(first)

    def _board_at(self, node: GameNode) -> Board:
        cursor = self._take_cursor()
        board = cursor.go_to(node).copy()
        self._cursor = cursor
        return board

    def _playable(self, node: GameNode, moves: list[Move]) -> list[Move]:
        """The moves as a board writes them, or an IllegalMoveError."""
        cursor = self._take_cursor()
        board = cursor.go_to(node)
        for move in moves:
            board.push(move)
        played = [board.pop() for _ in moves]
        self._cursor = cursor
        return played[::-1]

    def __reduce__(self) -> tuple[Any, ...]:
        nodes: list[GameNode] = [self]
        rows = []
        for index, node in enumerate(nodes):
            nodes += node.variations
            rows += [
                (index, n.move, n.comments, n.nags, n.starting_comments, n.starting_nags)
                for n in node.variations
            ]
        own = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        del own["variations"]
        return _regrow, (type(self), rows), own | {"_errors": self._errors}


def _regrow(kind: type[Game], rows: list[tuple[Any, ...]]) -> Game:
    """Rebuilds a pickled game. Pickles name this function, so it keeps its name and arguments."""
    game = kind.__new__(kind)
    game.variations = []
    nodes: list[GameNode] = [game]
    for parent, move, *notes in rows:
        node = ChildNode(nodes[parent], move)
        node.comments, node.nags, node.starting_comments, node.starting_nags = notes
        nodes.append(node)
    return game


def fault_in(game: Game, text: str, node: GameNode | None = None) -> PgnError:
    """A fault that is found after reading, at a move's line or else at the game's first."""
    return PgnError(game._number, (game if node is None else node)._line, text)


def size_of(game: Game) -> Size:
    """The size of a game that has just been read, before its tree is built."""
    if game._unread is None:
        return game._skipped_size
    skim = game._unread[0]
    return Size(skim.end - skim.start, skim.nodes)


def stopped_at(game: Game) -> str | None:
    """The bad move at which the main line stops, as written, or UNREAD after another fault."""
    return game._stopped_at if game.errors else None


def release(game: Game) -> None:
    """Empties a game that is no longer needed, so that its memory is freed at once.

    Nodes and their parents refer to each other, so a tree otherwise waits for a full collection.
    """
    vars(game).pop("_cursor", None)
    nodes = vars(game).get("variations", [])
    while nodes:
        node = nodes.pop()
        nodes += node.variations
        node.variations.clear()
