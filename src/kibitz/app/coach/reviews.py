"""Reviews players' games in the background, stores the reviews, and makes puzzles from them."""

import logging
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.app.coach.fair_play import check_review_allowed
from kibitz.app.engines import chosen_engine, open_evaluator, quick_engine, require_fast_enough
from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games.records import as_pgn
from kibitz.app.games.service import Game, GameService
from kibitz.app.workers import WorkerPool
from kibitz.board import Board
from kibitz.coach.evaluator import is_built_in
from kibitz.coach.feedback import MoveFeedback, judge_retry
from kibitz.coach.puzzles.puzzle import puzzles_from_mistakes
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.review.annotate import annotate
from kibitz.coach.review.findings import GameAnalysis
from kibitz.coach.review.game_review import Review, build_review
from kibitz.coach.review.habits import Habit, find_habits, tally_mistakes
from kibitz.messages import Message
from kibitz.play.policy import PLAYED_HERE
from kibitz.rules.constants import Color
from kibitz.store.games import Search
from kibitz.store.reviews import ReviewStore

MAX_PLIES = 1000
MAX_JOBS_PER_PLAYER = 3
GAMES_FOR_HABITS = 20

_log = logging.getLogger(__name__)


class ReviewStatus(NamedTuple):
    """A game's review if it is done, or else how far it is or why it failed."""

    game: Game
    review: Review | None = None
    sides: Sequence[Color] = ()
    """The sides whose mistakes are the player's own."""
    progress: float | None = None
    """The share that is done, from 0 to 1, while the work is under way."""
    problem: Message | None = None


@dataclass
class _Job:
    """A review that is queued, under way, or has failed."""

    players: set[str]
    """The players who wait for it."""
    progress: float = 0.0
    cancelled: bool = False
    problem: Message | None = None

    def set_progress(self, share: float) -> None:
        """Raises _CancelledError, which ends the analysis, if the job has been cancelled."""
        if self.cancelled:
            raise _CancelledError
        self.progress = share


class _CancelledError(Exception):
    pass


class ReviewService:
    """Gives a game's review to its players and to the owner, but only once the game is over."""

    def __init__(
        self, store: ReviewStore, games: GameService, owner: str, workers: WorkerPool
    ) -> None:
        self._store, self._games, self._owner = store, games, owner
        self._jobs: dict[str, _Job] = {}
        self._lock = threading.Lock()
        self._workers = workers

    def status(self, player: str, game_id: str) -> ReviewStatus:
        game = self._finished_game(player, game_id)
        # The job is read before the store, because a job ends only after its review is stored.
        job = self._jobs.get(game_id)
        if job and player not in job.players:
            job = None
        analysis = self._store.load(game.row.id)
        if analysis and (analysis.thorough or not job):
            review = build_review(game.state.board, analysis)
            return ReviewStatus(game, review, self._own_sides(player, game, review))
        if job and not job.problem:
            return ReviewStatus(game, progress=job.progress)
        return ReviewStatus(game, problem=job.problem if job else None)

    def start(self, player: str, game_id: str) -> ReviewStatus:
        """Starts a review, unless one is under way, or is finished and thorough."""
        game = self._finished_game(player, game_id)
        earlier = self._store.load(game.row.id)
        if earlier and (earlier.thorough or not 0 < game.state.ply <= MAX_PLIES):
            return self.status(player, game_id)
        if not game.state.ply:
            raise NotAllowedError(Message("review-no-moves"))
        if game.state.ply > MAX_PLIES:
            raise NotAllowedError(Message("review-too-long", moves=MAX_PLIES // 2))
        # The built-in engine is deterministic, so an earlier review that was sound stays as it is.
        engine = quick_engine() if earlier and is_built_in(earlier.engine) else chosen_engine()
        require_fast_enough(engine)
        check_review_allowed(self._store, player, game.state.board)
        with self._lock:
            running = {name: job for name, job in self._jobs.items() if not job.problem}
            if game_id in running:
                running[game_id].players.add(player)
            elif sum(player in job.players for job in running.values()) >= MAX_JOBS_PER_PLAYER:
                raise NotAllowedError(Message("review-too-many", count=MAX_JOBS_PER_PLAYER))
            else:
                job = self._jobs[game_id] = _Job({player})
                self._workers.submit(self._run_job, player, game, job, engine)
        return self.status(player, game_id)

    def cancel(self, player: str, game_id: str) -> None:
        """Stops waiting for a review. The work is cancelled once nobody waits for it."""
        self._finished_game(player, game_id)
        with self._lock:
            if job := self._jobs.get(game_id):
                job.players.discard(player)
                if not job.players:
                    self._jobs.pop(game_id).cancelled = True

    def latest(self, player: str) -> Game:
        """Returns the game that the player last finished here, leaving out any without a move."""
        rows, _ = self._games.page(player, Search(finished=True, opponents=PLAYED_HERE))
        for row in rows:
            if row.ply:
                return self._games.get(row.id)
        raise NotAllowedError(Message("review-no-game"))

    def save(self, player: str, game: Game, analysis: GameAnalysis) -> None:
        """Stores an analysis, unless the game has one as good, and makes the player's puzzles."""
        earlier = self._store.load(game.row.id)
        if earlier and analysis.replaces(earlier):
            # This comes before saving, so that a crash in between leaves the review to be redone.
            self._record_mistakes_again(game, build_review(game.state.board, analysis))
        self._store.save(game.row.id, analysis)
        if review := self._load(game):
            self._own_sides(player, game, review)

    def choose_sides(self, player: str, game_id: str, sides: Sequence[Color]) -> ReviewStatus:
        """Records which sides were the player's. Only they know, if they held both seats."""
        game, review = self._reviewed_game(player, game_id)
        own = [side for side in game.row.seats_of(player) if side in sides]
        stored = self._record_mistakes(player, game, review, own, chosen=True)
        return ReviewStatus(game, review, stored)

    def retry(self, player: str, game_id: str, index: int, text: str) -> tuple[Board, MoveFeedback]:
        """Judges a move in place of the game's move with this index. The board has it played."""
        game, review = self._reviewed_game(player, game_id)
        if not (0 <= index < len(review.moves) and review.moves[index].judgment):
            raise NotAllowedError(Message("review-nothing-to-retry"))
        board = game.state.board
        for _ in review.moves[index:]:
            board.pop()
        move = board.parse_move(text)
        # A weaker engine than the one that reviews might not see what was wrong.
        with open_evaluator(chosen_engine()) as evaluator:
            feedback = judge_retry(board, review.moves[index], move, evaluator)
        board.push(move)
        return board, feedback

    def as_pgn(self, player: str, game_id: str) -> str:
        game, review = self._reviewed_game(player, game_id)
        return as_pgn(game, annotate=lambda record: annotate(record, review))

    def habits(self, player: str) -> tuple[list[Habit], int]:
        """Returns the player's habits, and the number of games that they are drawn from."""
        tallies = self._store.tallies(player, GAMES_FOR_HABITS)
        return find_habits(tallies), len(tallies)

    def close(self) -> None:
        """Cancels every job, so that the pool of workers can be closed without a long wait."""
        with self._lock:
            for job in self._jobs.values():
                job.cancelled = True

    def _run_job(self, player: str, game: Game, job: _Job, engine: str) -> None:
        try:
            job.set_progress(0)
            with open_evaluator(engine, in_background=True) as evaluator:
                analysis = analyse_game(game.state.board, evaluator, on_progress=job.set_progress)
            self.save(player, game, analysis)
        except _CancelledError:
            return
        except NotAllowedError as error:
            job.problem = error.message
        except StoreError as error:
            _log.warning("%s", error)
            job.problem = error.for_players
        except Exception:  # In a pool it would vanish, and the page would wait for ever.
            _log.exception("The review of game %s failed.", game.row.id)
            job.problem = Message("review-failed")
        with self._lock:
            if self._jobs.get(game.row.id) is job and not job.problem:
                del self._jobs[game.row.id]

    def _own_sides(self, player: str, game: Game, review: Review) -> list[Color]:
        """Returns the player's sides. Their first look at a review also makes their puzzles."""
        sides = self._store.sides(player, game.row.id)
        if sides is not None:
            return sides
        default = _default_sides(player, game)
        return self._record_mistakes(player, game, review, default, chosen=False)

    def _record_mistakes_again(self, game: Game, review: Review) -> None:
        """Replaces the puzzles and habits that the game's players took from an earlier review."""
        for player in set(filter(None, game.row.players.values())):
            if (sides := self._store.sides(player, game.row.id)) is not None:
                self._record_mistakes(player, game, review, sides, chosen=True)

    def _record_mistakes(
        self, player: str, game: Game, review: Review, sides: list[Color], *, chosen: bool
    ) -> list[Color]:
        """Stores these sides' puzzles and habits, and returns the sides that are now stored."""
        if not game.row.seats_of(player):
            return []  # The owner takes no puzzles and no habits from somebody else's game.
        puzzles = list(puzzles_from_mistakes(game.row.id, game.state.board, review, sides))
        tally, now = tally_mistakes(review, sides), self._games.utc_now()
        return self._store.study(player, game.row.id, sides, tally, puzzles, now, chosen=chosen)

    def _finished_game(self, player: str, game_id: str) -> Game:
        is_owner = player == self._owner
        game = self._games.get(game_id) if is_owner else self._games.get_as_player(player, game_id)
        if not game.state.ended:
            raise NotAllowedError(Message("review-game-not-over"))
        return game

    def _reviewed_game(self, player: str, game_id: str) -> tuple[Game, Review]:
        game = self._finished_game(player, game_id)
        if (review := self._load(game)) is None:
            raise NotAllowedError(Message("review-not-done"))
        return game, review

    def _load(self, game: Game) -> Review | None:
        analysis = self._store.load(game.row.id)
        return build_review(game.state.board, analysis) if analysis else None


def _default_sides(player: str, game: Game) -> list[Color]:
    """Returns the player's seats, but none of an imported game, which may be anybody's."""
    return game.row.seats_of(player) if game.row.settings.policy.played_here else []
