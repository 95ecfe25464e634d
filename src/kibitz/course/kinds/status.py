"""Tell check, checkmate and stalemate apart."""

from typing import Literal

from kibitz.board import Board
from kibitz.course import checks
from kibitz.course.fields import FieldError
from kibitz.course.kinds.choices import ChoiceTask
from kibitz.course.scene import Asks, Remark, Scene, Verdict, miss, remark
from kibitz.course.task import Exercise
from kibitz.reasons.names import side_name

State = Literal["check", "checkmate", "stalemate", "none"]
STATES: dict[State, str] = {
    "check": "Check",
    "checkmate": "Checkmate",
    "stalemate": "Stalemate",
    "none": "None of these",
}
_TO_MOVE = "{side} to move"
_MORE_THAN_CHECK = "It is check, and more: {side} can't move away, block or capture."
_NO_MOVE = "Look for a move for {side}: there is not one that is legal."
_MATED = "Checkmate. {check} No move can save him."
_STALEMATED = "Stalemate: {side} is not in check, and has no legal move."


def state_of(board: Board) -> State:
    if board.is_check():
        return "check" if board.legal_moves else "checkmate"
    return "none" if board.legal_moves else "stalemate"


class Status(Exercise):
    kind: Literal["status"]
    choices: tuple[State, ...] = tuple(STATES)

    def start(self, seed: int) -> "StatusTask":
        return StatusTask(self)

    def check(self, board: Board) -> None:
        if board.king(board.turn) is None:
            position = "fen" if self.fen else side_name(board.turn).lower()
            raise FieldError(position, f"{side_name(board.turn)} is to move, and so needs a king.")
        if not {state_of(board)} < set(self.choices):
            raise FieldError("choices", f'List the true state, "{state_of(board)}", and others.')


class StatusTask(ChoiceTask):
    def __init__(self, exercise: Status) -> None:
        self._board = exercise.board()
        self._states = {STATES[state]: state for state in exercise.choices}
        if set(exercise.choices) == {"check", "none"}:
            self._states = {"Check": "check", "Not check": "none"}

    def scene(self) -> Scene:
        prompt = _TO_MOVE.format(side=side_name(self._board.turn))
        return Scene(self._board, Asks.CHOICE, prompt=prompt, choices=tuple(self._states))

    def right_choice(self) -> str:
        truth = state_of(self._board)
        return next(label for label, state in self._states.items() if state == truth)

    def choose(self, choice: str) -> Remark:
        if choice == self.right_choice():
            said = self._evidence()
            return Remark(Verdict.SOLVED, said.text, said.squares, said.arrows)
        board, chosen = self._board, self._states[choice]
        if (chosen in ("check", "checkmate")) != board.is_check():
            return checks.check_or_not(board)
        if board.legal_moves:
            return checks.answer_to_check(board) if board.is_check() else checks.some_move(board)
        sentence = _MORE_THAN_CHECK if board.is_check() else _NO_MOVE
        return miss(sentence, [checks.king_to_move(board)], side=side_name(board.turn))

    def _evidence(self) -> Remark:
        board, state = self._board, state_of(self._board)
        said = checks.check_or_not(board)
        if state == "checkmate":
            return remark(Verdict.SOLVED, _MATED, said.squares, said.arrows, check=said.text)
        if state == "stalemate":
            return remark(Verdict.SOLVED, _STALEMATED, said.squares, side=side_name(board.turn))
        if state == "check" and "checkmate" in self._states.values():
            return checks.answer_to_check(board)
        if state == "none" and "stalemate" in self._states.values():
            return checks.some_move(board)
        return said
