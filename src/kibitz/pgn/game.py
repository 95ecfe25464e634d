"""A game as a tree: `Game` is its root, and each move is a `ChildNode`."""

import threading
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

from kibitz import absent
from kibitz.board import Board
from kibitz.pgn import writer
from kibitz.pgn.annotations import Annotated, Comments, as_comments
from kibitz.pgn.errors import PgnError
from kibitz.pgn.headers import ROSTER, Headers
from kibitz.pgn.nodes import TreeBoard, TreeNode, _find_node
from kibitz.pgn.scanner import GameScan
from kibitz.rules.constants import Color
from kibitz.rules.core import STARTING_FEN, valid_board
from kibitz.rules.move import Move
from kibitz.rules.setups import implies_chess960

TreeParser = Callable[["Game", Board, GameScan], tuple["GameNode", list[PgnError], str | None]]
"""Returns a scanned game's tree under a new root, its faults, and where reading stopped."""

_BUILT_LAZILY = ("variations", "comments", "nags")
_building = threading.Lock()


class MoveList(list[Move]):
    """A list of moves that prints as a score sheet: `1. e4 e5`."""

    __slots__ = ("_start",)
    _start: "GameNode"

    def __str__(self) -> str:
        # A game of another variant has no moves, and no board either.
        return self._start.board().variation_san(self) if self else ""

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


class NodeList(list["ChildNode"]):
    """A list of nodes that prints as movetext, with their comments."""

    def __str__(self) -> str:
        if not self:
            return ""
        return writer.wrap(writer.movetext(self[0].parent.board(), self[:1], sidelines=False), None)


class GameNode(TreeNode["ChildNode"], Annotated):
    """A position in a game. The first of its `variations` is the main one."""

    parent: "GameNode | None"
    _game: "Game"
    _line: int

    def game(self) -> "Game":
        """Returns the game that this node belongs to."""
        return self._game

    def root(self) -> "Game":
        """Returns the game that this node belongs to, as `game` does."""
        return self._game

    def board(self) -> Board:
        """Returns a new board with the moves to this position. It is quick from node to node."""
        return self._game._board_at(self)

    def ply(self) -> int:
        """Returns the number of half-moves since the start of the game, as `Board.ply` does."""
        return self._game._first_board().ply() + self._depth

    def turn(self) -> Color:
        """Returns the side to move."""
        return self.ply() % 2 == 0

    def mainline(self) -> NodeList:
        """Returns the nodes of the main line after this one."""
        nodes = NodeList()
        following = self.variations
        while following:
            nodes.append(following[0])
            following = following[0].variations
        return nodes

    def mainline_moves(self) -> MoveList:
        """Returns the moves of the main line after this node."""
        line = MoveList([node.move for node in self.mainline()])
        line._start = self
        return line

    def add_variation(
        self,
        move: Move,
        *,
        comment: Comments = "",
        starting_comment: Comments = "",
        nags: Iterable[int] = (),
    ) -> "ChildNode":
        """Adds a continuation after any others, or raises IllegalMoveError."""
        return self._add([move], comment, starting_comment, nags)[0]

    def add_main_variation(
        self, move: Move, *, comment: Comments = "", nags: Iterable[int] = ()
    ) -> "ChildNode":
        """Adds a continuation before any others."""
        node = self.add_variation(move, comment=comment, nags=nags)
        self.promote_to_main(node)
        return node

    def add_line(
        self,
        moves: Iterable[Move],
        *,
        comment: Comments = "",
        starting_comment: Comments = "",
        nags: Iterable[int] = (),
    ) -> "GameNode":
        """Adds moves one after another, or none if one is illegal, and returns the last node."""
        return [self, *self._add(list(moves), comment, starting_comment, nags)][-1]

    def _add(
        self, moves: list[Move], comment: Comments, before: Comments, nags: Iterable[int]
    ) -> list["ChildNode"]:
        nodes: list[ChildNode] = []
        for move in self._game._normalized_moves(self, moves):
            nodes.append(ChildNode(nodes[-1] if nodes else self, move))
        if nodes:
            nodes[0].starting_comments = as_comments(before)
        last = nodes[-1] if nodes else self
        last.comments += as_comments(comment)
        last.nags.update(nags)
        return nodes


absent.add_absent_attributes(GameNode, absent.NODE)


class ChildNode(GameNode):
    """The position after a move. Get one from `add_variation`, which checks the move."""

    parent: GameNode
    move: Move

    def __init__(self, parent: GameNode, move: Move, line: int = 0) -> None:
        self.parent = parent
        self.move = move
        self.variations = []
        self.comments = []
        self.nags = set()
        self.starting_comments: list[str] = []
        self.starting_nags: set[int] = set()
        self._game = parent._game
        self._depth = parent._depth + 1
        self._line = line
        parent.variations.append(self)

    @property
    def starting_comment(self) -> str:
        """All the comments before the move, joined into one text."""
        return " ".join(self.starting_comments)

    @starting_comment.setter
    def starting_comment(self, text: str) -> None:
        self.starting_comments = as_comments(text)

    def san(self) -> str:
        """Returns the move in standard algebraic notation."""
        return self.parent.board().san(self.move)

    def uci(self) -> str:
        """Returns the move in UCI notation."""
        return self.move.uci()

    def __str__(self) -> str:
        return writer.wrap(writer.movetext(self.parent.board(), [self]), None)

    def __repr__(self) -> str:
        return f"<ChildNode {self.parent.board().variation_san([self.move])}>"

    def __reduce__(self) -> tuple[Any, ...]:
        turns = [node.parent.variations.index(node) for node in self._path()]
        return _find_node, (self._game, turns[::-1])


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
    _unparsed: tuple[GameScan, Board, TreeParser] | None = None
    _start: tuple[object, Board] | None = None
    _skipped_size = 0, 0
    _stopped_at: str | None = None

    def __init__(self, headers: Mapping[str, str] | Iterable[tuple[str, str]] = ()) -> None:
        self.headers = Headers(ROSTER)
        self.headers.update(headers)
        self._errors: list[PgnError] = []
        self.variations, self.comments, self.nags = [], [], set()

    @classmethod
    def from_board(cls, board: Board) -> Self:
        """Returns the game of a board's moves, with its result if it is over."""
        game = cls()
        game.setup(valid_board(board).root())
        game.add_line(board.move_stack)
        game.headers["Result"] = board.result()
        return game

    @property
    def errors(self) -> list[PgnError]:
        """What was wrong with the game as it was read. The moves before a bad one are kept."""
        unparsed = self._unparsed
        if unparsed and not unparsed[0].is_plain:
            self._build_tree()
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

    def mainline_moves(self) -> MoveList:
        """Returns the moves of the main line. It builds no nodes, and is the quickest way."""
        unparsed = self._unparsed
        if unparsed is None or unparsed[0].moves is None or "variations" in self.__dict__:
            return super().mainline_moves()
        line = MoveList(unparsed[0].moves)
        line._start = self
        return line

    def board(self) -> Board:
        """Returns a new board with the first position. A bad FEN or variant is a ValueError."""
        return self._first_board().copy()

    def export(
        self,
        *,
        headers: bool = True,
        comments: bool = True,
        variations: bool = True,
        columns: int | None = writer.COLUMNS,
    ) -> str:
        """Returns the game in the standard's export format, as `str` does, or with parts left out.

        A comment too long for a line gets line breaks for some spaces, unless `columns` is None.
        """
        tokens = writer.annotation_tokens(self.nags, self.comments) if comments else []
        if self.variations:
            tokens += writer.movetext(self.board(), self.variations, comments, variations)
        moves = writer.wrap([*tokens, writer.result_token(self.headers)], columns)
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
            if name in _BUILT_LAZILY:
                self._build_tree()
            return object.__getattribute__(self, name)

    def _build_tree(self) -> None:
        with _building:
            if self._unparsed is None:
                return
            scan, first, parse = self._unparsed
            # It is built under another root, so that another thread sees all of the tree or none.
            root, errors, self._stopped_at = parse(self, first, scan)
            self._errors += errors
            self._errors.sort(key=lambda error: error.line)
            for node in root.variations:
                node.parent = self
            for name in _BUILT_LAZILY:
                vars(self).setdefault(name, getattr(root, name))
            self._unparsed = None

    def _first_board(self) -> Board:
        key = self.headers.get("FEN"), self.headers.get("Variant")
        start = self._start
        if start is None or start[0] != key:
            start = self._start = key, Headers.board(self.headers)
        return start[1]

    def _take_tree_board(self) -> TreeBoard:
        """Takes the game's board away, so that another thread makes its own meanwhile."""
        tree_board, first = vars(self).pop("_tree_board", None), self._first_board()
        return tree_board if tree_board and tree_board.first is first else TreeBoard(first)

    def _board_at(self, node: GameNode) -> Board:
        tree_board = self._take_tree_board()
        board = tree_board.go_to(node).copy()
        self._tree_board = tree_board
        return board

    def _normalized_moves(self, node: GameNode, moves: list[Move]) -> list[Move]:
        """Returns the moves as a board records them, or raises IllegalMoveError."""
        tree_board = self._take_tree_board()
        board = tree_board.go_to(node)
        for move in moves:
            board.push(move)
        played = [board.pop() for _ in moves]
        self._tree_board = tree_board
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
    for parent, move, *annotations in rows:
        node = ChildNode(nodes[parent], move)
        node.comments, node.nags, node.starting_comments, node.starting_nags = annotations
        nodes.append(node)
    return game


def free_tree(game: GameNode) -> None:
    """Empties a game that is no longer needed, so that its memory is freed at once.

    NodeList and their parents refer to each other, so a tree otherwise waits for a full collection.
    """
    vars(game).pop("_tree_board", None)
    nodes = vars(game).get("variations", [])
    while nodes:
        node = nodes.pop()
        nodes += node.variations
        node.variations.clear()
