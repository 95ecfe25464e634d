"""Say whether a move is legal, and if not, why."""

from typing import Literal

from kibitz.board import Board
from kibitz.course.fields import FieldError, Label
from kibitz.course.kinds.choices import ChoiceTask
from kibitz.course.scene import Asks, Remark, Scene, Verdict, after, arrow, miss, refused
from kibitz.course.task import Exercise
from kibitz.reasons.describe import describe
from kibitz.reasons.explain import explain
from kibitz.reasons.names import name_at, side_name
from kibitz.reasons.refusal import Reason
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name

# A reason is offered beside the others of its family, unless the teacher lists the choices.
_FAMILIES = [
    {
        Reason.WRONG_SHAPE: "That piece never moves that way",
        Reason.BLOCKED: "It would have to jump over a piece",
        Reason.OWN_PIECE: "It would land on a piece of its own side",
    },
    {
        Reason.PAWN_BACKWARD: "A pawn can't go backward",
        Reason.PAWN_DOUBLE_STEP: "The pawn has left its starting square",
        Reason.PAWN_BLOCKED: "A piece stands straight ahead of the pawn",
        Reason.PAWN_NO_CAPTURE: "The pawn has nothing to take there",
    },
    {
        Reason.KING_INTO_CHECK: "The king would step onto an attacked square",
        Reason.STILL_IN_CHECK: "The king is in check, and would stay so",
        Reason.PINNED: "It would uncover an attack on its own king",
    },
    {
        Reason.CASTLING_RIGHT_LOST: "The king or that rook has moved before",
        Reason.CASTLING_BLOCKED: "A piece stands between king and rook",
        Reason.CASTLING_IN_CHECK: "The king is in check now",
        Reason.CASTLING_THROUGH_CHECK: "The king would cross an attacked square",
        Reason.CASTLING_INTO_CHECK: "The king would land in check",
    },
    {
        Reason.NO_EN_PASSANT: "The pawn beside it has not just made a double step",
        Reason.PAWN_BLOCKED: "A piece stands straight ahead of the pawn",
        Reason.PINNED: "It would uncover an attack on its own king",
    },
    {
        Reason.OPPONENT_PIECE: "It is the other side's turn",
        Reason.WRONG_SHAPE: "That piece never moves that way",
        Reason.BLOCKED: "It would have to jump over a piece",
    },
]
REASONS = {reason: label for family in _FAMILIES for reason, label in family.items()}
LEGAL, ILLEGAL = "Legal", "Not legal"
_TRIED = "{side} {piece} from {origin} to {target}"
_WHY_NOT = "Why not?"
_IS_ILLEGAL = "Right, it is not legal."
_IS_LEGAL = "It breaks no rule: {move}."
_OTHER_REASON = "That is not the trouble here. {refusal}"


class LegalOrNot(Exercise):
    kind: Literal["legal"]
    move: Label
    """By its two squares, since an illegal move has no notation."""
    reasons: tuple[Reason, ...] = ()

    def start(self, seed: int) -> "LegalOrNotTask":
        return LegalOrNotTask(self)

    def tried(self) -> Move:
        try:
            return Move.from_uci(self.move.replace(" ", "").replace("-", "").lower())
        except ValueError:
            raise FieldError("move", "Name the move's two squares, like e2e4.") from None

    def check(self, board: Board) -> None:
        refusal = explain(board, self.tried())
        if refusal and refusal.reason not in REASONS:
            raise FieldError("move", f"{refusal.text} Choose another move to ask about.")
        for reason in set(self.reasons) - set(REASONS):
            raise FieldError("reasons", f'"{reason}" cannot be offered as a choice.')
        if refusal and self.reasons and not {refusal.reason} < set(self.reasons):
            raise FieldError("reasons", f'List the true reason, "{refusal.reason}", and others.')


class LegalOrNotTask(ChoiceTask):
    KEEPS_WRITTEN_HINT = True

    def __init__(self, exercise: LegalOrNot) -> None:
        self._board, self._move = exercise.board(), exercise.tried()
        self._refusal = explain(self._board, self._move)
        self._reasons = exercise.reasons
        self._asking_why = False
        origin, target = arrow(self._move)
        self._tried = _TRIED.format(
            side=side_name(bool(self._board.color_at(origin))),
            piece=name_at(self._board, origin),
            origin=square_name(origin),
            target=square_name(target),
        )

    def scene(self) -> Scene:
        prompt, choices = self._tried, [LEGAL, ILLEGAL]
        if self._refusal and self._asking_why:
            family = next(family for family in _FAMILIES if self._refusal.reason in family)
            prompt = _WHY_NOT
            choices = [REASONS[reason] for reason in dict.fromkeys(self._reasons or family)]
        arrows = (arrow(self._move),)
        return Scene(self._board, Asks.CHOICE, prompt=prompt, choices=(*choices,), arrows=arrows)

    def right_choice(self) -> str:
        if self._refusal is None:
            return LEGAL
        return REASONS[self._refusal.reason] if self._asking_why else ILLEGAL

    def choose(self, choice: str) -> Remark:
        is_right, refusal = choice == self.right_choice(), self._refusal
        if refusal is None:
            return self._rule_legal(is_right)
        if self._asking_why and not is_right:
            return miss(_OTHER_REASON, refusal.squares, refusal.arrows, refusal=refusal.text)
        if self._asking_why or not is_right:
            return refused(refusal, Verdict.SOLVED if is_right else Verdict.MISSED)
        self._asking_why = True
        return Remark(Verdict.ONWARD, _IS_ILLEGAL)

    def _rule_legal(self, is_right: bool) -> Remark:
        move = self._board.find_move(*arrow(self._move), self._move.promotion)
        text = _IS_LEGAL.format(move=describe(self._board, move))
        later = after(self._board, move)
        if not is_right:
            return Remark(Verdict.MISSED, text, board=later)
        self._board = later
        return Remark(Verdict.SOLVED, text)
