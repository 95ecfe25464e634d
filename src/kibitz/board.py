"""The public Board, which adds explanations, diagrams and conveniences to the compiled rules."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from kibitz import absent
from kibitz.diagram.arrows import ArrowLike
from kibitz.diagram.text import framed_grid, grid
from kibitz.reasons.explain import explain_rejection
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Refusal, as_error
from kibitz.rules.arguments import valid_color, valid_text
from kibitz.rules.constants import WHITE, Color, Square
from kibitz.rules.core import STARTING_FEN, BoardCore, EnPassant, adopt_methods
from kibitz.rules.epd import Operand, read_epd, write_operations
from kibitz.rules.move import Move
from kibitz.rules.piece import Piece
from kibitz.rules.setups import chess960_fen, mirrored_fen, placement


class Board(BoardCore):
    """A position and the moves that led to it. It never holds one that cannot be played.

    `Board(fen, chess960=False, kings_required=True)` raises a ValueError that names the fault
    in a bad FEN.

    >>> board = Board()
    >>> board.push_san("e4")
    Move.from_uci('e2e4')
    >>> board.fen()
    'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'
    """

    @classmethod
    def from_chess960_pos(cls, scharnagl: int) -> Self:
        """Returns one of the Chess960 start positions, which are numbered from 0 to 959."""
        return cls(chess960_fen(scharnagl), chess960=True)

    @classmethod
    def from_piece_map(
        cls, pieces: Mapping[Square, Piece], turn: Color = WHITE, *, kings_required: bool = True
    ) -> Self:
        """Returns a position with these pieces, in which nobody may castle."""
        side = "w" if valid_color(turn) else "b"
        return cls(f"{placement(pieces)} {side}", kings_required=kings_required)

    @classmethod
    def from_epd(cls, epd: str, *, chess960: bool = False) -> tuple[Self, dict[str, Any]]:
        """Returns a board for a line of EPD, and its operations as `set_epd` gives them."""
        board = cls(chess960=chess960)
        return board, board.set_epd(epd)

    def set_epd(self, epd: str) -> dict[str, Any]:
        """Sets the position, and returns the operations. `bm`, `am` and `pv` are lists of moves.

        >>> Board().set_epd('6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "back rank";')
        {'bm': [Move.from_uci('a1a8')], 'id': 'back rank'}
        """
        fen, operations = read_epd(self.copy(stack=False), valid_text(epd, "An EPD"))
        self.set_fen(fen)
        return operations

    def has_castling_rights(self, color: Color) -> bool:
        """Returns whether this side may castle on either wing, now or later."""
        return self.has_kingside_castling_rights(color) or self.has_queenside_castling_rights(color)

    def is_kingside_castling(self, move: Move) -> bool:
        """Returns whether a move is castling toward the h-file."""
        return self.is_castling(move) and move.to_square > move.from_square

    def is_queenside_castling(self, move: Move) -> bool:
        """Returns whether a move is castling toward the a-file."""
        return self.is_castling(move) and move.to_square < move.from_square

    def parse_move(self, text: str) -> Move:
        """Returns the legal move that a person means by `Nf3`, `nf3`, `g1-f3`, `♘f3` or `Sf3`.

        Raises InvalidMoveError, AmbiguousMoveError or IllegalMoveError, with the reason.
        """
        result = read_move(self, valid_text(text, "A move"))
        if isinstance(result, Refusal):
            raise as_error(result, self)
        return result

    def variation_san(self, variation: Iterable[Move]) -> str:
        """Returns a line from this position, with its move numbers: `1. e4 e5 2. Nf3`."""
        board = self.copy()
        words: list[str] = []
        for move in variation:
            if board.turn == WHITE:
                number = f"{board.fullmove_number}. "
            else:
                number = "" if words else f"{board.fullmove_number}..."
            words.append(number + board.san(move))
            board.push(move)
        return " ".join(words)

    def result(self, *, claim_draw: bool = False) -> str:
        """Returns `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on."""
        outcome = self.outcome(claim_draw=claim_draw)
        return outcome.result() if outcome else "*"

    def reset(self) -> None:
        """Sets up the usual start position, and forgets the moves."""
        self.set_fen(STARTING_FEN)

    def root(self) -> Self:
        """Returns a new board with the position before the first move."""
        board = self.copy()
        for _ in self.move_stack:
            board.pop()
        return board

    def mirror(self) -> Self:
        """Returns a new board with the ranks reversed and the colours exchanged, and no moves."""
        board = self.copy(stack=False)
        board.set_fen(mirrored_fen(self.fen(en_passant="xfen")))
        return board

    def board_fen(self) -> str:
        """Returns the first field of the FEN, which says where the pieces stand."""
        return self.fen().partition(" ")[0]

    def epd(
        self,
        operations: Mapping[str, Operand] | None = None,
        *,
        shredder: bool = False,
        en_passant: EnPassant = "legal",
    ) -> str:
        """Returns the FEN without its two counters, then any operations, such as `{"bm": move}`."""
        position = self.fen(shredder=shredder, en_passant=en_passant).rsplit(" ", 2)[0]
        return f"{position} {write_operations(self, operations)}" if operations else position

    def unicode(
        self,
        *,
        invert_color: bool = False,
        borders: bool = False,
        empty_square: str = "⭘",
        orientation: Color = WHITE,
    ) -> str:
        """Returns the position in figurines. `invert_color` suits a dark terminal."""

        def symbol_at(square: Square) -> str:
            piece = self.piece_at(square)
            return piece.unicode_symbol(invert_color=invert_color) if piece else empty_square

        return (framed_grid if borders else grid)(symbol_at, not orientation)

    def svg(
        self,
        *,
        arrows: Iterable[ArrowLike] = (),
        marks: Iterable[Square] = (),
        flipped: bool = False,
        size: int = 400,
    ) -> str:
        """Returns a self-contained picture, with the last move and any check shown.

        An arrow is a Move, or a tail, a head and perhaps a colour. `marks` are squares to ring.
        """
        from kibitz.diagram.svg import draw  # Only those who draw should wait for it.

        return draw(self, arrows, marks, flipped, size)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _refuse(self, attempt: Move | str, notation: str | None = None) -> Exception:
        """Returns the error that the compiled rules raise for a move that they reject."""
        return as_error(explain_rejection(self, attempt, notation), self)

    def __str__(self) -> str:
        return grid(lambda square: str(self.piece_at(square) or "."))

    def __repr__(self) -> str:
        options = ", chess960=True" if self.chess960 else ""
        options += "" if self.kings_required else ", kings_required=False"
        return f"{type(self).__name__}({self.fen()!r}{options})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.fen() == other.fen()

    def __copy__(self) -> Self:
        board = self.copy()
        vars(board).update(vars(self))
        return board

    def __reduce__(self) -> tuple[Any, ...]:
        first = self.root().fen(en_passant="xfen")
        game = type(self), first, self.chess960, self.kings_required, self.move_stack
        return _replay, game, vars(self)


adopt_methods(Board)
absent.add_absent_attributes(Board, absent.BOARD)


def _replay(
    kind: type[Board], fen: str, chess960: bool, kings_required: bool, moves: list[Move]
) -> Board:
    """Rebuilds a pickled board. Pickles name this function, so it keeps its name and arguments."""
    board = kind.__new__(kind)
    BoardCore.__init__(board, fen, chess960=chess960, kings_required=kings_required)
    for move in moves:
        board.push(move)
    return board
