"""Chooses a player's next puzzle, checks the answers, and records the result.

Shared puzzles move the player's rating. Those made from the player's own mistakes come back on a
spaced-repetition schedule.
"""

import random
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

import fsrs

from kibitz.app.coach.fair_play import check_lines_allowed
from kibitz.app.engines import open_evaluator, quick_engine
from kibitz.app.errors import NoSuchPuzzleError, NotAllowedError
from kibitz.coach.advice import Advice, hints_for
from kibitz.coach.feedback import MoveFeedback
from kibitz.coach.puzzles.files import starter_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle, PuzzleProgress, check_answers
from kibitz.coach.puzzles.verdicts import explain_solution, judge_other_answer
from kibitz.coach.tactics.themes import TITLES
from kibitz.messages import Message
from kibitz.play.events import Milliseconds
from kibitz.store.puzzles import ANY_THEME, Card, PuzzleRecord, PuzzleStore
from kibitz.store.reviews import ReviewStore

OWN_THEME = "mine"
FIRST_RATING = 600
_LOWEST_RATING = 100
_EASIER_BY = (0, 160)  # A learner should solve more puzzles than not.
_FIRST_K_FACTOR, _LAST_K_FACTOR = 120, 24  # The most that one puzzle moves a rating.
_SKIP_LASTS = timedelta(hours=1)
_SCHEDULER = fsrs.Scheduler(learning_steps=[timedelta(minutes=10)], enable_fuzzing=False)


class PuzzleStats(NamedTuple):
    rating: int
    tried: int
    solved: int
    own: int
    """How many puzzles have been made from the player's mistakes."""
    due: int
    """How many of those are to be practised now."""
    next_due: datetime | None


class PuzzleState(NamedTuple):
    """A puzzle as far as a player has solved it, with the feedback on the last answer, if any."""

    puzzle: Puzzle
    progress: PuzzleProgress
    feedback: MoveFeedback | None

    @property
    def answers(self) -> list[str]:
        """The solver's correct moves so far, in UCI notation."""
        played = self.progress.board.move_stack
        return [move.uci() for move in played[len(played) - self.progress.steps :: 2]]

    @property
    def task(self) -> Message:
        """What is left to do. In a resumed puzzle, the mate is nearer than it was at the start."""
        return self.puzzle.task(0 if self.progress.solved else self.progress.steps)


class PuzzleService:
    def __init__(
        self, store: PuzzleStore, reviews: ReviewStore, now: Callable[[], Milliseconds]
    ) -> None:
        self.store, self._reviews = store, reviews
        self._clock = now
        self._has_starter_puzzles = False

    def stats(self, player: str) -> PuzzleStats:
        record, now = self.store.record(player), self._now()
        times = [due for _, due in self.store.schedule(player)]
        later = [due for due in times if due > now]
        counts = record.tried, record.solved, len(times), len(times) - len(later)
        return PuzzleStats(record.rating or FIRST_RATING, *counts, min(later, default=None))

    def choose(self, player: str, theme: str | None = None, skip: str = "") -> str | None:
        """Returns the id of the next puzzle. `skip` is the one that the player moves on from.

        No puzzle that was left in that way is set again for an hour, or until a call without `skip`
        begins anew. That call sets a half-solved puzzle first. Then, without a theme, come the
        player's own puzzles that are due.
        """
        if theme not in (None, OWN_THEME, *TITLES):
            raise NoSuchPuzzleError(Message("puzzle-no-such-theme", themes=(OWN_THEME, *TITLES)))
        self.add_starter_puzzles()
        now = self._now()
        due = [puzzle_id for puzzle_id, when in self.store.schedule(player) if when <= now]
        if self.store.skipped(player):
            self.store.forget_skips(player, until=now - _SKIP_LASTS if skip else now)
        if not skip and (unfinished := self._unfinished(player, theme)):
            return unfinished
        if skip in due or self.store.shared(skip):  # One that is not due comes back in its time.
            self.store.skip(player, skip, now)
        if theme in (None, OWN_THEME):
            skipped = self.store.skipped(player)
            own = next((puzzle_id for puzzle_id in due if puzzle_id not in skipped), None)
            if own or theme == OWN_THEME:
                return own
        rating = (self.store.record(player).rating or FIRST_RATING) - random.randint(*_EASIER_BY)
        nearest = partial(self.store.nearest, theme or ANY_THEME, rating, player)
        return nearest(untried=True) or nearest(untried=False)

    def next_of_game(self, player: str, game_id: str, after: str = "") -> str | None:
        """Returns the id of the player's next puzzle from one game, whether it is due or not."""
        ids = self.store.cards_of_game(player, game_id)
        return next(iter(ids[ids.index(after) + 1 :] if after in ids else ids), None)

    def resume(self, player: str, puzzle_id: str) -> PuzzleState:
        """Returns a puzzle as far as the player had solved it on leaving it."""
        puzzle, _ = self._find(player, puzzle_id)
        steps = self.store.steps(player, puzzle_id)
        return PuzzleState(puzzle, check_answers(puzzle, puzzle.solution[:steps:2]), None)

    def answer(self, player: str, puzzle_id: str, answers: Sequence[str] = ()) -> PuzzleState:
        """Checks all of the player's moves so far. An illegal one raises MoveError, at no cost."""
        puzzle, card = self._find(player, puzzle_id)
        _, progress, feedback = self._check(player, puzzle, answers)
        if progress.wrong_move or progress.solved:
            self._record_result(player, puzzle, card, progress.solved)
        if answers:
            steps = None if progress.solved else progress.steps
            self.store.save_steps(player, puzzle_id, steps, self._now())
        return PuzzleState(puzzle, progress, feedback)

    def check(self, player: str, puzzle_id: str, answers: Sequence[str] = ()) -> PuzzleState:
        """Checks the moves as `answer` does, but stores nothing."""
        return self._check(player, self._find(player, puzzle_id)[0], answers)

    def hints(self, player: str, puzzle_id: str, answers: Sequence[str]) -> tuple[Advice, Advice]:
        """Returns the hints for the next move, and counts the puzzle as missed."""
        puzzle, card = self._find(player, puzzle_id)
        progress = check_answers(puzzle, answers)
        if progress.solved:
            raise NotAllowedError(Message("puzzle-already-solved"))
        self._record_result(player, puzzle, card, solved=False)
        return hints_for(progress.board, progress.board.parse_uci(puzzle.solution[progress.steps]))

    def _check(self, player: str, puzzle: Puzzle, answers: Sequence[str]) -> PuzzleState:
        progress = check_answers(puzzle, answers)
        feedback = MoveFeedback(True, Message("feedback-keep-going")) if answers else None
        if progress.wrong_move:
            feedback = self._judge(player, puzzle, progress)
            progress = progress.accepting_last_answer() if feedback.good else progress
        elif progress.solved:
            feedback = explain_solution(puzzle, progress)
        return PuzzleState(puzzle, progress, feedback)

    def _judge(self, player: str, puzzle: Puzzle, progress: PuzzleProgress) -> MoveFeedback:
        """Judges another move than the solution's, with an engine if one may search it."""
        try:
            check_lines_allowed(self._reviews, player, progress.board)
            with open_evaluator(quick_engine()) as evaluator:
                return judge_other_answer(puzzle, progress, evaluator)
        except NotAllowedError:
            if (
                puzzle.origin
            ):  # It may have many right answers, so this one must not count as wrong.
                raise
            return MoveFeedback(False, Message("feedback-not-the-solution"))

    def _unfinished(self, player: str, theme: str | None) -> str | None:
        """Returns the id of the half-solved puzzle, if there is one and it has this theme."""
        puzzle_id = self.store.unfinished(player)
        puzzle = self.store.shared(puzzle_id) if puzzle_id else None
        return puzzle.id if puzzle and theme in (None, *puzzle.themes) else None

    def _find(self, player: str, puzzle_id: str) -> tuple[Puzzle, Card | None]:
        if card := self.store.card(player, puzzle_id):
            return card.puzzle, card
        self.add_starter_puzzles()
        if puzzle := self.store.shared(puzzle_id):
            return puzzle, None
        raise NoSuchPuzzleError(Message("puzzle-not-found"))

    def _record_result(self, player: str, puzzle: Puzzle, card: Card | None, solved: bool) -> None:
        now = self._now()
        if card is None:
            rate = partial(_new_rating, puzzle.rating or FIRST_RATING, solved)
            self.store.add_try(player, puzzle.id, solved, rate, now)
        elif card.due <= now:  # A second try straight after a miss says nothing of memory.
            before = fsrs.Card.from_dict(card.memory) if card.memory else fsrs.Card(0, due=now)
            grade = fsrs.Rating.Good if solved else fsrs.Rating.Again
            after, _ = _SCHEDULER.review_card(before, grade, now)
            self.store.reschedule(player, card._replace(due=after.due, memory=after.to_dict()))

    def add_starter_puzzles(self) -> None:
        if not self._has_starter_puzzles:
            self.store.add_starters(starter_puzzles())
            self._has_starter_puzzles = True

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._clock() / 1000, UTC)


def _new_rating(difficulty: int, solved: bool, record: PuzzleRecord) -> int:
    """Applies Elo's formula, with a K-factor that shrinks as more is known of the player."""
    rating = record.rating or FIRST_RATING
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    k_factor = max(_LAST_K_FACTOR, _FIRST_K_FACTOR - 3 * record.tried)
    return max(_LOWEST_RATING, round(rating + k_factor * (solved - expected)))
