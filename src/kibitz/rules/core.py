"""The compiled part of `Board`: a position with its history, and the calls that must be fast."""

from typing import Literal, Self, TypeVar

import cython

from kibitz.rules.constants import Color, PieceType, Square
from kibitz.rules.errors import IllegalMoveError, wrong_type
from kibitz.rules.legal_moves import LegalMoves
from kibitz.rules.move import Move
from kibitz.rules.outcome import Outcome
from kibitz.rules.view import BoardView

if not cython.compiled:
    from kibitz.rules.arguments import valid_color, valid_number, valid_text
    from kibitz.rules.constants import NULL_MOVE, PAWN, QUEEN, MoveCode
    from kibitz.rules.endings import fifty_moves_claimable, find_outcome, repetition_claimable
    from kibitz.rules.fen_reader import read_fen
    from kibitz.rules.fen_writer import write_fen
    from kibitz.rules.history import History
    from kibitz.rules.legal_moves import legal_code, list_moves, onto_rook
    from kibitz.rules.move import code_of, read_uci, shared_move
    from kibitz.rules.move_code import encode_promotion, from_sq, to_sq
    from kibitz.rules.movegen import can_take_en_passant, checkers_of
    from kibitz.rules.native import own_method
    from kibitz.rules.position import copy_of
    from kibitz.rules.san import is_null_san, read_san, write_san
    from kibitz.rules.validity import accept

COMPILED: bool = cython.compiled
STARTING_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
EnPassant = Literal["legal", "xfen", "fen"]
_MANY = 1_000_000_000


class BoardCore(BoardView):
    """Adds making moves to `BoardView`. For an illegal move it raises what `_refuse` returns."""

    if not cython.compiled:
        # As in C, so that `vars(board)`, which copies and pickles carry, is only the user's own.
        __slots__ = ("_chess960", "_history", "_kings_required", "_listed", "_listed_at")

    def __cinit__(self) -> None:
        self._history, self._listed_at = History.__new__(History), -1

    def __init__(
        self, fen: str = STARTING_FEN, *, chess960: bool = False, kings_required: bool = True
    ) -> None:
        self._load(fen, bool(chess960), bool(kings_required))

    def _refuse(self, attempt: Move | str, notation: str | None = None) -> Exception:
        return IllegalMoveError(str(attempt))

    @property
    def chess960(self) -> bool:
        """Whether castling follows Chess960, and is written as the king's move onto the rook."""
        return self._chess960

    @property
    def kings_required(self) -> bool:
        """False for a board that may lack a king."""
        return self._kings_required

    @property
    def turn(self) -> Color:
        """The side to move. Like the two counters, it can be set until a move is pushed."""
        return self._position.turn == 1

    @turn.setter
    def turn(self, color: Color) -> None:
        self._set_field(1, "w" if valid_color(color) else "b")

    @property
    def fullmove_number(self) -> int:
        """The number of the move on a score sheet. It starts at 1, and grows after Black's."""
        return (self._position.ply >> 1) + 1

    @fullmove_number.setter
    def fullmove_number(self, number: int) -> None:
        self._set_field(5, str(number))

    @property
    def halfmove_clock(self) -> int:
        """How many half-moves have passed since the last capture or pawn move."""
        return self._position.halfmove_clock

    @halfmove_clock.setter
    def halfmove_clock(self, count: int) -> None:
        self._set_field(4, str(count))

    @property
    def ep_square(self) -> Square | None:
        """The square that a pawn has just crossed, while an enemy pawn stands ready to take it."""
        return self._position.ep_square if self._position.ep_square else None

    @property
    def move_stack(self) -> list[Move]:
        """A new list of the moves played, the first one first."""
        history = self._history.tail(self._history.length)
        return [shared_move(history.move(at), self._chess960) for at in range(history.length)]

    @property
    def legal_moves(self) -> LegalMoves:
        """The legal moves, as a sequence."""
        self._listed = list_moves(self._position, self._chess960)
        self._listed_at = self._history.length
        return self._listed

    def ply(self) -> int:
        """Returns how many half-moves have been played since move 1, going by the move number."""
        return self._position.ply

    def set_fen(self, fen: str) -> None:
        """Sets up a position and forgets the moves. After a ValueError, nothing has changed."""
        self._load(fen, self._chess960, self._kings_required)

    def fen(self, *, shredder: bool = False, en_passant: EnPassant = "legal") -> str:
        """Returns the position as FEN.

        The en passant square is given if the capture is `"legal"`, if a pawn stands ready
        (`"xfen"`), or after any double step (`"fen"`). `shredder` names castling rooks by file.
        """
        by_file = bool(shredder)
        ep_square = self._printed_ep_square(en_passant)
        return write_fen(self._position, ep_square, by_file)

    def copy(self, *, stack: bool | int = True) -> Self:
        """Returns an independent board.

        It keeps all the moves if `stack` is True, none if it is False, or else the last `stack`
        moves.
        """
        kept = _MANY if stack is True else valid_number(stack, 0, _MANY, "The number of moves")
        duplicate = BoardCore.__new__(type(self))
        self._copy_into(duplicate, kept)
        return duplicate

    def is_legal(self, move: Move) -> bool:
        """Returns whether the move may be played. The null move is not legal."""
        code = code_of(move)
        return legal_code(self._position, code, self._chess960) >= 0

    def push(self, move: Move) -> None:
        """Plays a move, or raises IllegalMoveError. The null move passes, except in check."""
        code = code_of(move)
        # A search pushes the moves that it has just listed, which need no second judgment.
        if self._listed_at != self._history.length or not self._listed._comes_next(code):
            code = self._playable(move)
        self._history.play(self._position, code)

    def pop(self) -> Move:
        """Takes back the last move and returns it, or raises IndexError."""
        if not self._history.length:
            raise IndexError("There is no move to take back.")
        if self._listed_at == self._history.length:
            self._listed_at = -1
        return shared_move(self._history.undo(self._position), self._chess960)

    def peek(self) -> Move:
        """Returns the last move, or raises IndexError."""
        if not self._history.length:
            raise IndexError("No move has been played.")
        return shared_move(self._history.move(self._history.length - 1), self._chess960)

    def parse_san(self, san: str) -> Move:
        """Reads a move in standard algebraic notation. `parse_move` is more forgiving."""
        return shared_move(self._read_san(valid_text(san, "A move")), self._chess960)

    def parse_uci(self, uci: str) -> Move:
        """Returns the legal move, or null move, that UCI notation names."""
        return shared_move(self._read_uci(valid_text(uci, "A move")), self._chess960)

    def push_san(self, san: str) -> Move:
        """Plays a move such as `Nf3`, and returns it."""
        return self._play(self._read_san(valid_text(san, "A move")))

    def push_uci(self, uci: str) -> Move:
        """Plays a move such as `g1f3`, and returns it."""
        return self._play(self._read_uci(valid_text(uci, "A move")))

    def find_move(
        self, from_square: Square, to_square: Square, promotion: PieceType | None = None
    ) -> Move:
        """Returns the legal move between two squares. By default, a pawn becomes a queen."""
        code = code_of(Move(from_square, to_square, promotion))
        on_end_rank = not 8 <= to_sq(code) < 56
        if promotion is None and on_end_rank and self._position.types[from_sq(code)] == PAWN:
            code = encode_promotion(from_sq(code), to_sq(code), QUEEN)
        return shared_move(self._find(code), self._chess960)

    def san(self, move: Move) -> str:
        """Returns a legal move in standard algebraic notation, such as `Nxf7+`."""
        code = self._playable(move)
        return write_san(self._position, code)

    def gives_check(self, move: Move) -> bool:
        """Returns whether a legal move puts the other king in check."""
        code = self._playable(move)
        undo = self._position.make(code)
        checks = checkers_of(self._position, self._position.turn) != 0
        self._position.unmake(code, undo)
        return checks

    def is_repetition(self, count: int = 3) -> bool:
        """Returns whether this position has now stood on the board at least `count` times."""
        times = valid_number(count, 0, _MANY, "The number of times")
        return self._history.has_occurred(self._position, times)

    def is_fivefold_repetition(self) -> bool:
        """Returns whether this position has stood five times, which ends the game."""
        return self._history.has_occurred(self._position, 5)

    def can_claim_threefold_repetition(self) -> bool:
        """Returns whether a position stands for the third time, or would after some legal move."""
        return repetition_claimable(self._position, self._history)

    def can_claim_fifty_moves(self) -> bool:
        """Returns whether the fifty-move rule applies, or would after some legal move."""
        return fifty_moves_claimable(self._position)

    def can_claim_draw(self) -> bool:
        """Returns whether the side to move can claim a draw by either rule."""
        return self.can_claim_fifty_moves() or self.can_claim_threefold_repetition()

    def outcome(self, *, claim_draw: bool = False) -> Outcome | None:
        """Returns how the game ended, or None. With `claim_draw`, a claimable draw counts."""
        claiming = bool(claim_draw)
        return find_outcome(self._position, self._history, claiming)

    def is_game_over(self, *, claim_draw: bool = False) -> bool:
        """Returns whether there is an `outcome`."""
        claiming = bool(claim_draw)
        return find_outcome(self._position, self._history, claiming) is not None

    def _try_san(self, san: str) -> bool:
        """Plays a move if it is plain SAN, without the cost of explaining why it is not."""
        text = valid_text(san, "A move")
        code = read_san(self._position, text, 0, len(text), self._chess960)
        if code >= 0:
            self._history.play(self._position, code)
        return code >= 0

    def _load(self, fen: object, chess960: bool, kings_required: bool) -> None:
        if fen is None:
            raise TypeError("A FEN is needed. Board.from_piece_map builds a position from nothing.")
        position = read_fen(valid_text(fen, "A FEN"), chess960)
        accept(position, chess960, kings_required)
        if not cython.compiled or self._history.length:
            self._history = History()
        self._position, self._listed_at = position, -1
        self._chess960 = chess960
        self._kings_required = kings_required

    def _set_field(self, index: int, text: str) -> None:
        if self._history.length:
            raise ValueError("Moves have been pushed: change board.copy(stack=False) instead.")
        fields = self.fen(en_passant="xfen").split()
        fields[index] = text
        self._load(" ".join(fields), self._chess960, self._kings_required)

    def _copy_into(self, duplicate: "BoardCore", moves: int) -> None:
        duplicate._history, duplicate._position = self._history.tail(moves), copy_of(self._position)
        duplicate._chess960, duplicate._listed_at = self._chess960, -1
        duplicate._kings_required = self._kings_required

    def _printed_ep_square(self, style: object) -> int:
        if style == "legal":
            possible = self._position.ep_square and can_take_en_passant(self._position)
            return self._position.ep_square if possible else 0
        if style not in ("xfen", "fen"):
            raise ValueError('en_passant is "legal", "xfen" or "fen".')
        if style == "fen" and self._history.length:
            move = self._history.move(self._history.length - 1)
            target = to_sq(move)
            if self._position.types[target] == PAWN and from_sq(move) ^ target == 16:
                return target ^ 8
        return self._position.ep_square

    def _playable(self, move: Move) -> int:
        wanted = code_of(move)
        if wanted == NULL_MOVE and not self._in_check():
            return NULL_MOVE
        code = legal_code(self._position, wanted, self._chess960)
        if code < 0:
            raise self._refuse(move)
        return code

    def _play(self, move: MoveCode) -> Move:
        self._history.play(self._position, move)
        return shared_move(move, self._chess960)

    def _find(self, wanted: MoveCode) -> int:
        # Some engines write e1g1 for castling even in Chess960.
        rook_is_target = self._position.types[to_sq(wanted)] != 0
        meant = wanted if rook_is_target else onto_rook(self._position, wanted)
        code = legal_code(self._position, meant, self._chess960)
        if code < 0:
            raise self._refuse(shared_move(wanted, False))
        return code

    def _read_san(self, text: str) -> int:
        code = read_san(self._position, text, 0, len(text), self._chess960)
        if code >= 0:
            return code
        if is_null_san(text):
            return self._playable(Move.null())
        raise self._refuse(text, "SAN")

    def _read_uci(self, text: str) -> int:
        wanted = read_uci(text)
        if wanted < 0:
            raise self._refuse(text, "UCI")
        return self._playable(Move.null()) if wanted == NULL_MOVE else self._find(wanted)


AnyBoard = TypeVar("AnyBoard", bound=BoardCore)


def valid_board(board: AnyBoard) -> AnyBoard:
    """Returns a caller's board, or raises TypeError if it is no Board."""
    if not isinstance(board, BoardCore):
        raise wrong_type("A Board", board)
    return board


def adopt_methods(subclass: type[BoardCore]) -> None:
    """Copies the compiled methods into a subclass, on whose objects they are then much faster."""
    for name in dir(subclass):
        method = getattr(subclass, name, None)
        if name[0] != "_" and (own := own_method(subclass, method)) is not method:
            setattr(subclass, name, own)
