"""The "win" and "hold" kinds: a small ending is played out against perfect play.

Every move that keeps the result is accepted, and any other is refuted from the tables.
"""

from abc import abstractmethod
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from pydantic import Field

from kibitz.board import Board
from kibitz.course import goals
from kibitz.course.boards import after, arrow, placed_piece_arg
from kibitz.course.exercise import Exercise, MoveJudge
from kibitz.course.feedback import Feedback, accepted, hint, miss, unclear
from kibitz.course.fields import PIECE_LISTS, Count, FieldError, ShortString, Text, legal_move
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.endgames import Result, best_line, covers, explain_pawn_ending, probe, ranked_moves
from kibitz.endgames.lookup import fits_tables
from kibitz.endgames.perfect_play import is_decided
from kibitz.messages import Message, San, paragraph
from kibitz.reasons.describe import describe_move
from kibitz.rules.constants import KING, PAWN, QUEEN, Color, PieceType
from kibitz.rules.message_arguments import piece_arg, side_arg, square_arg
from kibitz.rules.move import Move

_LONGEST_PROOF = 9
_UNFINISHED_PROOF = 3
"""How many plies are shown of a refutation that is too long to show to its end."""
_NOT_COMPILED = Message("played-out-not-compiled")


class PlayedOut(Exercise):
    wrong: dict[ShortString, Text] = Field(default_factory=dict)
    """Why each of some tempting first moves fails, which is said in place of Kibitz's reason."""

    def check(self, board: Board) -> None:
        if not fits_tables(board):
            raise FieldError(self._position_field, Message("played-out-file-other-pieces"))
        for text in self.wrong:
            legal_move(board, text, "wrong")

    def prove(self) -> None:
        board = self.board()
        result = probe(board)
        if result is None:
            raise FieldError(self._position_field, _NOT_COMPILED)
        if board.is_game_over() or is_decided(board):
            raise FieldError(self._position_field, Message("played-out-file-over"))
        if result.winner != self.winner(board.turn):
            raise FieldError(self._position_field, _true_result(result))
        for text in self.wrong:
            if _result(after(board, board.parse_move(text))).winner == result.winner:
                raise FieldError("wrong", Message("lesson-file-wrong-is-right", move=San(text)))

    def winner(self, learner: Color) -> Color | None:
        """Returns who must win with best play."""
        return None

    @property
    def _position_field(self) -> str | Message:
        return "fen" if self.fen else PIECE_LISTS


class WinEnding(PlayedOut):
    """It is solved by mate, or by a safe queen or rook against a bare king."""

    kind: Literal["win"]

    def start(self, seed: int) -> "WinJudge":
        return WinJudge(self)

    def winner(self, learner: Color) -> Color | None:
        return learner


class HoldDraw(PlayedOut):
    """It is solved by a draw on the board, or by holding out for long enough."""

    kind: Literal["hold"]
    count: Count = 12
    """After how many moves the opponent gives up trying."""

    def start(self, seed: int) -> "HoldJudge":
        return HoldJudge(self)


class PlayedOutJudge(MoveJudge):
    def __init__(self, exercise: PlayedOut) -> None:
        super().__init__(exercise.board())
        self._winner = exercise.winner(self.side)
        self._wrong = {self.board.parse_move(text): why for text, why in exercise.wrong.items()}
        self._made = 0

    def view(self) -> ExerciseView:
        prompt = None if covers(self.board) else _NOT_COMPILED
        return ExerciseView(self.board, AnswerType.MOVE, self.side, prompt)

    def answer(self, text: str) -> Feedback:
        return super().answer(text) if covers(self.board) else unclear(_NOT_COMPILED)

    def refute(self, move: Move) -> Feedback | None:
        later = after(self.board, move)
        if _result(later).winner == self._winner:
            return None
        refutation = _refutation(later.fen())
        why = self._wrong.get(move) if not self._made else None
        return replace(refutation, message=why) if why else refutation

    def accept(self, move: Move) -> Feedback:
        self._made += 1
        said = [self.play(move)]
        if not self.conclusion():
            said.append(self.play(ranked_moves(self.board)[0][0]))
        conclusion = self.conclusion()
        return accepted(paragraph(*said, conclusion), is_solved=conclusion is not None)

    @abstractmethod
    def conclusion(self) -> Message | None:
        """Says why the exercise is solved, or returns None while it is not."""

    def best_move(self) -> Move | None:
        moves = ranked_moves(self.board)
        kept = (move for move, result in moves if result.winner == self._winner)
        return next((move for move in kept if not self.refute(move)), None)

    def hints(self) -> list[Feedback]:
        if not covers(self.board):
            return []
        if self.best_move() is None:
            return [hint(Message("played-out-too-late"))]
        which_piece, which_move = super().hints()
        ending = explain_pawn_ending(self.board)
        if ending is None or not ending.squares:
            return [which_piece, which_move]
        return [hint(ending.message, ending.squares), which_move]


class WinJudge(PlayedOutJudge):
    def refute(self, move: Move) -> Feedback | None:
        if refutation := super().refute(move):
            return refutation
        later = after(self.board, move)
        if is_decided(later):
            return None
        answered = after(later, ranked_moves(later)[0][0])
        if later.is_repetition(3) or answered.is_repetition(3):
            return miss(Message("played-out-repetition"))
        is_late = later.is_fifty_moves() or answered.is_fifty_moves()
        return miss(Message("exercise-ending-fifty-moves")) if is_late else None

    def conclusion(self) -> Message | None:
        if self.board.is_checkmate():
            return Message("played-out-mated")
        if not is_decided(self.board):
            return None
        return Message("played-out-basic-mate", piece=piece_arg(_piece_of(self.board, self.side)))


class HoldJudge(PlayedOutJudge):
    def __init__(self, exercise: HoldDraw) -> None:
        super().__init__(exercise)
        self._count = exercise.count

    def view(self) -> ExerciseView:
        tally = Message("played-out-tally", made=self._made, count=self._count)
        return replace(super().view(), tally=tally)

    def conclusion(self) -> Message | None:
        board = self.board
        if board.is_stalemate():
            return Message("played-out-stalemate")
        if board.is_insufficient_material():
            return Message("played-out-no-mate")
        if board.is_repetition(3):
            return Message("played-out-repeated")
        is_level = _piece_of(board, self.side) == _piece_of(board, not self.side) == QUEEN
        if is_level and any(move.promotion for move in board.move_stack):
            return Message("played-out-new-queen")
        if self._made >= self._count:
            return Message("played-out-held", count=self._count, side=side_arg(not self.side))
        return None


@lru_cache(maxsize=1024)
def _refutation(fen: str) -> Feedback:
    """Shows how the side to move punishes the move that led here.

    This is cached because an attempt is replayed from its start for each new entry.
    """
    board = Board(fen)
    if board.is_stalemate():
        return goals.show_stalemate(board)
    if board.is_insufficient_material():
        return miss(Message("played-out-cannot-mate"))
    is_lost = _result(board).winner is not None
    verdict = Message("played-out-loses") if is_lost else Message("played-out-only-draws")
    reply = ranked_moves(board)[0][0]
    if ending := explain_pawn_ending(board):
        shown = miss(ending.message, ending.squares, ending.arrows)
        # The line must begin with the move that the reason names.
        moves = (move for move, result in ranked_moves(board) if result.winner == ending.winner)
        reply = next((move for move in moves if arrow(move) in ending.arrows), reply)
    else:
        shown = miss(_what_follows(board, reply), arrows=[arrow(reply)])
    return replace(shown, message=paragraph(verdict, shown.message), proof=_proof(board, reply))


def _what_follows(board: Board, reply: Move) -> Message:
    side, result = side_arg(board.turn), _result(board)
    if board.is_capture(reply):
        return Message(
            "played-out-takes", side=side, victim=placed_piece_arg(board, reply.to_square)
        )
    if reply.promotion:
        piece, target = piece_arg(reply.promotion), square_arg(reply.to_square)
        return Message("played-out-promotes", side=side, piece=piece, target=target)
    move = describe_move(board, reply)
    if result.winner is not None and result.moves > 1 and _piece_of(board, not board.turn):
        return Message("played-out-lost-in", move=move, moves=result.moves)
    if result.winner is None and _piece_of(board, board.turn) == PAWN:
        piece = piece_arg(_piece_of(board, not board.turn))
        return Message("played-out-pawn-holds", move=move, piece=piece)
    return Message("exercise-move-played", move=move)


def _proof(board: Board, reply: Move) -> tuple[Board, ...]:
    boards = [board]
    for move in best_line(board, reply, _LONGEST_PROOF):
        boards.append(after(boards[-1], move))
    is_finished = boards[-1].is_game_over() or is_decided(boards[-1])
    return tuple(boards[1:] if is_finished else boards[1 : 1 + _UNFINISHED_PROOF])


def _true_result(result: Result) -> Message:
    if result.winner is None:
        return Message("played-out-file-drawn")
    return Message("played-out-file-won", side=side_arg(result.winner))


def _result(board: Board) -> Result:
    """The tables cover whatever follows from a position that they cover."""
    return probe(board) or Result(None)


def _piece_of(board: Board, color: Color) -> PieceType | None:
    """Returns the kind of the piece that a side has beside its king."""
    return next((kind for kind in range(PAWN, KING) if board.pieces(kind, color)), None)
