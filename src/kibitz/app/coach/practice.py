"""Chooses a player's next puzzle, judges the answers, and keeps the score and the schedule."""

import random
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

import fsrs

from kibitz.app.engines import nearest_engine, open_analyst
from kibitz.app.errors import NoSuchPuzzleError, NotAllowedError
from kibitz.board import Board
from kibitz.coach.advice import Advice, hints_for
from kibitz.coach.puzzles.files import starter_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle, Standing, follow, moral
from kibitz.coach.review.attempts import Verdict, refute
from kibitz.coach.tactics.themes import TITLES
from kibitz.play.events import Milliseconds
from kibitz.rules.move import Move
from kibitz.store.puzzles import ANY_THEME, Card, PuzzleStore, Record

OWN = "mine"
FIRST_RATING = 600
_LOWEST_RATING = 100
_EASIER_BY = (0, 160)  # A learner should solve more puzzles than not.
_FIRST_STEP, _SETTLED_STEP = 120, 24  # The most that one puzzle moves a rating.
_GO_ON = "That is right. Keep going."
_NOT_THE_SOLUTION = "That is not the move that this puzzle is looking for."
_SCHEDULER = fsrs.Scheduler(learning_steps=[timedelta(minutes=10)], enable_fuzzing=False)


class Overview(NamedTuple):
    rating: int
    tried: int
    solved: int
    own: int
    """How many puzzles have been made of the player's mistakes."""
    due: int
    next_due: datetime | None


class Attempt(NamedTuple):
    puzzle: Puzzle
    standing: Standing
    verdict: Verdict | None
    """Of the last answer, if there is one."""

    @property
    def answers(self) -> list[str]:
        """The solver's correct moves so far, in UCI notation."""
        played = self.standing.board.move_stack
        return [move.uci() for move in played[len(played) - self.standing.steps :: 2]]

    @property
    def task(self) -> str:
        """What is left to do. In a resumed puzzle, the mate is nearer than it was at the start."""
        return self.puzzle.task_after(0 if self.standing.solved else self.standing.steps)


class Practice:
    def __init__(self, store: PuzzleStore, now: Callable[[], Milliseconds]) -> None:
        self.store = store
        self._now = now
        self._stocked = False

    def overview(self, player: str) -> Overview:
        record, now = self.store.record(player), self._today()
        times = [due for _, due in self.store.schedule(player)]
        later = [due for due in times if due > now]
        counts = record.tried, record.solved, len(times), len(times) - len(later)
        return Overview(record.rating or FIRST_RATING, *counts, min(later, default=None))

    def choose(self, player: str, theme: str | None = None, skip: str = "") -> str | None:
        """Returns the id of the next puzzle.

        Unless a puzzle is being skipped, one that was left half solved comes first. Then, without
        a theme, come the player's own puzzles that are due.
        """
        if theme not in (None, OWN, *TITLES):
            raise NoSuchPuzzleError(
                f"There is no such theme. Choose from {', '.join([OWN, *TITLES])}."
            )
        if not skip and (unfinished := self._unfinished(player, theme)):
            return unfinished
        if theme in (None, OWN):
            now = self._today()
            due = [name for name, at in self.store.schedule(player) if at <= now]
            if skip in due:  # On to the later ones, and after them to a shared puzzle.
                at = due.index(skip)
                due = due[at + 1 :] + (due[:at] if theme == OWN else [])
            if due or theme == OWN:
                return next(iter(due), None)
        self._stock()
        rating = (self.store.record(player).rating or FIRST_RATING) - random.randint(*_EASIER_BY)
        nearest = partial(self.store.nearest, theme or ANY_THEME, rating, skip=skip)
        return nearest(new_to=player) or nearest(new_to=None)

    def resume(self, player: str, puzzle_id: str) -> Attempt:
        """Returns a puzzle as far as the player had solved it on leaving it."""
        puzzle, _ = self._find(player, puzzle_id)
        steps = self.store.steps(player, puzzle_id)
        return Attempt(puzzle, follow(puzzle, puzzle.solution[:steps:2]), None)

    def answer(self, player: str, puzzle_id: str, answers: Sequence[str] = ()) -> Attempt:
        """Takes all of the player's moves so far. An illegal one raises MoveError, at no cost."""
        puzzle, card = self._find(player, puzzle_id)
        standing = follow(puzzle, answers)
        verdict = Verdict(True, _GO_ON) if answers else None
        if standing.wrong:
            right = standing.board.parse_uci(puzzle.solution[standing.steps])
            verdict = _refute(standing.board, right, standing.wrong)
        elif standing.solved:
            verdict = Verdict(True, moral(puzzle, standing))
        if standing.wrong or standing.solved:
            self._score(player, puzzle, card, standing.solved)
        if answers:
            steps = None if standing.solved else standing.steps
            self.store.save_steps(player, puzzle_id, steps, self._today())
        return Attempt(puzzle, standing, verdict)

    def hints(self, player: str, puzzle_id: str, answers: Sequence[str]) -> tuple[Advice, Advice]:
        """For the next move. A puzzle that needed them counts as missed."""
        puzzle, card = self._find(player, puzzle_id)
        standing = follow(puzzle, answers)
        if standing.solved:
            raise NotAllowedError("This puzzle is solved already.")
        self._score(player, puzzle, card, solved=False)
        return hints_for(standing.board, standing.board.parse_uci(puzzle.solution[standing.steps]))

    def _unfinished(self, player: str, theme: str | None) -> str | None:
        """Returns the id of the half-solved puzzle, if there is one and it has this theme."""
        puzzle_id = self.store.unfinished(player)
        puzzle = self.store.shared(puzzle_id) if puzzle_id else None
        return puzzle.id if puzzle and theme in (None, *puzzle.themes) else None

    def _find(self, player: str, puzzle_id: str) -> tuple[Puzzle, Card | None]:
        if card := self.store.card(player, puzzle_id):
            return card.puzzle, card
        self._stock()
        if puzzle := self.store.shared(puzzle_id):
            return puzzle, None
        raise NoSuchPuzzleError("There is no such puzzle. Its game may have been deleted.")

    def _score(self, player: str, puzzle: Puzzle, card: Card | None, solved: bool) -> None:
        now = self._today()
        if card is None:
            rate = partial(_new_rating, puzzle.rating or FIRST_RATING, solved)
            self.store.add_try(player, puzzle.id, solved, rate, now)
        elif card.due <= now:  # A second try straight after a miss says nothing of memory.
            before = fsrs.Card.from_dict(card.memory) if card.memory else fsrs.Card(0, due=now)
            grade = fsrs.Rating.Good if solved else fsrs.Rating.Again
            after, _ = _SCHEDULER.review_card(before, grade, now)
            self.store.reschedule(player, card._replace(due=after.due, memory=after.to_dict()))

    def _stock(self) -> None:
        if not self._stocked:
            self.store.add(starter_puzzles())
            self._stocked = True

    def _today(self) -> datetime:
        return datetime.fromtimestamp(self._now() / 1000, UTC)


def _refute(board: Board, right: Move, wrong: Move) -> Verdict:
    """Without an engine that can finish its search, nothing is claimed about the move itself."""
    try:
        with open_analyst(nearest_engine()) as analyst:
            return refute(board, right, wrong, analyst)
    except NotAllowedError:
        return Verdict(False, _NOT_THE_SOLUTION)


def _new_rating(difficulty: int, solved: bool, record: Record) -> int:
    """Elo's rule, with steps that shrink as more is known of the player."""
    rating = record.rating or FIRST_RATING
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    step = max(_SETTLED_STEP, _FIRST_STEP - 3 * record.tried)
    return max(_LOWEST_RATING, round(rating + step * (solved - expected)))
