"""The "legal" kind: say whether a move is legal, and if it is not, why."""

from typing import Literal

from kibitz.board import Board
from kibitz.course.boards import after, arrow
from kibitz.course.exercise import Exercise
from kibitz.course.feedback import Feedback, FeedbackKind, accepted, from_refusal, miss
from kibitz.course.fields import FieldError, ShortString
from kibitz.course.kinds.choices import ChoiceJudge
from kibitz.course.view import AnswerType, Choice, ExerciseView
from kibitz.messages import Message, paragraph
from kibitz.reasons.describe import describe_move
from kibitz.reasons.explain import explain
from kibitz.reasons.refusal import Reason
from kibitz.rules.message_arguments import piece_at_arg, side_arg, square_arg
from kibitz.rules.move import Move

REASON_LABELS = {
    Reason.WRONG_SHAPE: Message("exercise-reason-wrong-shape"),
    Reason.BLOCKED: Message("exercise-reason-blocked"),
    Reason.OWN_PIECE: Message("exercise-reason-own-piece"),
    Reason.PAWN_BACKWARD: Message("exercise-reason-pawn-backward"),
    Reason.PAWN_DOUBLE_STEP: Message("exercise-reason-pawn-double-step"),
    Reason.PAWN_BLOCKED: Message("exercise-reason-pawn-blocked"),
    Reason.PAWN_NO_CAPTURE: Message("exercise-reason-pawn-no-capture"),
    Reason.KING_INTO_CHECK: Message("exercise-reason-king-into-check"),
    Reason.STILL_IN_CHECK: Message("exercise-reason-still-in-check"),
    Reason.PINNED: Message("exercise-reason-pinned"),
    Reason.CASTLING_RIGHT_LOST: Message("exercise-reason-castling-right-lost"),
    Reason.CASTLING_BLOCKED: Message("exercise-reason-castling-blocked"),
    Reason.CASTLING_IN_CHECK: Message("exercise-reason-castling-in-check"),
    Reason.CASTLING_THROUGH_CHECK: Message("exercise-reason-castling-through-check"),
    Reason.CASTLING_INTO_CHECK: Message("exercise-reason-castling-into-check"),
    Reason.NO_EN_PASSANT: Message("exercise-reason-no-en-passant"),
    Reason.OPPONENT_PIECE: Message("exercise-reason-opponent-piece"),
}
# Unless the author lists the choices, they are the first of these groups that has the true reason.
_REASON_GROUPS = [
    (Reason.WRONG_SHAPE, Reason.BLOCKED, Reason.OWN_PIECE),
    (Reason.PAWN_BACKWARD, Reason.PAWN_DOUBLE_STEP, Reason.PAWN_BLOCKED, Reason.PAWN_NO_CAPTURE),
    (Reason.KING_INTO_CHECK, Reason.STILL_IN_CHECK, Reason.PINNED),
    (
        Reason.CASTLING_RIGHT_LOST,
        Reason.CASTLING_BLOCKED,
        Reason.CASTLING_IN_CHECK,
        Reason.CASTLING_THROUGH_CHECK,
        Reason.CASTLING_INTO_CHECK,
    ),
    (Reason.NO_EN_PASSANT, Reason.PAWN_BLOCKED, Reason.PINNED),
    (Reason.OPPONENT_PIECE, Reason.WRONG_SHAPE, Reason.BLOCKED),
]
_LEGAL = Choice("legal", Message("exercise-legal-choice-legal"))
_ILLEGAL = Choice("illegal", Message("exercise-legal-choice-illegal"))


class LegalOrNot(Exercise):
    kind: Literal["legal"]
    move: ShortString
    """The move's two squares, since an illegal move has no algebraic notation."""
    reasons: tuple[Reason, ...] = ()

    def start(self, seed: int) -> "LegalOrNotJudge":
        return LegalOrNotJudge(self)

    def parsed_move(self) -> Move:
        try:
            return Move.from_uci(self.move.replace(" ", "").replace("-", "").lower())
        except ValueError:
            raise FieldError("move", Message("lesson-file-name-two-squares")) from None

    def check(self, board: Board) -> None:
        refusal = explain(board, self.parsed_move())
        if refusal and refusal.reason not in REASON_LABELS:
            advice = Message("lesson-file-choose-another-move")
            raise FieldError("move", paragraph(refusal.message, advice))
        for reason in set(self.reasons) - set(REASON_LABELS):
            message = Message("lesson-file-reason-not-offered", reason=reason.value)
            raise FieldError("reasons", message)
        if refusal and self.reasons and not {refusal.reason} < set(self.reasons):
            message = Message("lesson-file-list-true-reason", reason=refusal.reason.value)
            raise FieldError("reasons", message)


class LegalOrNotJudge(ChoiceJudge):
    KEEPS_WRITTEN_HINT = True

    def __init__(self, exercise: LegalOrNot) -> None:
        self._board, self._move = exercise.board(), exercise.parsed_move()
        self._refusal = explain(self._board, self._move)
        self._reasons = exercise.reasons
        self._is_asking_why = False
        self._prompt = Message(
            "exercise-legal-prompt",
            side=side_arg(bool(self._board.color_at(self._move.from_square))),
            piece=piece_at_arg(self._board, self._move.from_square),
            origin=square_arg(self._move.from_square),
            target=square_arg(self._move.to_square),
        )

    def view(self) -> ExerciseView:
        prompt, choices = self._prompt, [_LEGAL, _ILLEGAL]
        if self._refusal and self._is_asking_why:
            group = next(group for group in _REASON_GROUPS if self._refusal.reason in group)
            prompt = Message("exercise-legal-why-not")
            choices = [_reason_choice(reason) for reason in dict.fromkeys(self._reasons or group)]
        return ExerciseView(
            self._board,
            AnswerType.CHOICE,
            prompt=prompt,
            choices=tuple(choices),
            arrows=(arrow(self._move),),
        )

    def right_choice(self) -> Choice:
        if self._refusal is None:
            return _LEGAL
        return _reason_choice(self._refusal.reason) if self._is_asking_why else _ILLEGAL

    def choose(self, choice: Choice) -> Feedback:
        is_right, refusal = choice == self.right_choice(), self._refusal
        if refusal is None:
            return self._show_legal_move(is_right)
        if self._is_asking_why and not is_right:
            message = paragraph(Message("exercise-legal-other-reason"), refusal.message)
            return miss(message, refusal.squares, refusal.arrows)
        if self._is_asking_why or not is_right:
            return from_refusal(refusal, FeedbackKind.SOLVED if is_right else FeedbackKind.MISSED)
        self._is_asking_why = True
        return accepted(Message("exercise-legal-is-illegal"), is_solved=False)

    def _show_legal_move(self, is_right: bool) -> Feedback:
        move = self._board.find_move(*arrow(self._move), self._move.promotion)
        message = Message("exercise-legal-is-legal", move=describe_move(self._board, move))
        later = after(self._board, move)
        if not is_right:
            return Feedback(FeedbackKind.MISSED, message, board=later)
        self._board = later
        return accepted(message, is_solved=True)


def _reason_choice(reason: Reason) -> Choice:
    return Choice(reason.value, REASON_LABELS[reason])
