"""Reviews players' games in the background, stores the reviews, and makes puzzles from them."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.app.coach.fair_play import check_lines_allowed, check_review_allowed
from kibitz.app.coach.own_mistakes import OwnMistakes
from kibitz.app.engines import chosen_engine, open_evaluator, quick_engine, require_fast_enough
from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games.records import as_pgn
from kibitz.app.games.service import Game, GameService
from kibitz.app.workers import WorkerPool
from kibitz.board import Board
from kibitz.coach.evaluator import is_built_in
from kibitz.coach.feedback import MoveFeedback, judge_retry
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.review.annotate import annotate
from kibitz.coach.review.findings import GameAnalysis
from kibitz.coach.review.game_review import Review, build_review
from kibitz.coach.review.habits import Habit, find_habits
from kibitz.messages import Message
from kibitz.play.policy import PLAYED_HERE
from kibitz.rules.constants import Color
from kibitz.store.game_marks import GameMarks
from kibitz.store.games import Search
from kibitz.store.imported_games import ImportedGameStore
from kibitz.store.reviews import ReviewStore, StudiedGame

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
    puzzles: int = 0
    """How many puzzles the player has from this game."""
    progress: float | None = None
    """The share that is done, from 0 to 1, while the work is under way."""
    problem: Message | None = None
    """Beside a review, it says why that could not be done again."""


@dataclass
class _Job:
    """A review that is queued, under way, or has failed."""

    players: set[str]
    """The players who wait for it."""
    again: bool
    """Whether it replaces a review that is thorough."""
    progress: float = 0.0
    cancelled: bool = False
    problem: Message | None = None

    def set_progress(self, share: float) -> None:
        """Raises ReviewCancelledError, which ends the analysis, if the job has been cancelled."""
        if self.cancelled:
            raise ReviewCancelledError
        self.progress = share


class ReviewCancelledError(Exception):
    """Raised by whoever is told of a review's progress, to end the work."""


class ReviewService:
    """Gives a game's review to its players and to the owner, but only once the game is over."""

    def __init__(
        self,
        store: ReviewStore,
        imported: ImportedGameStore,
        games: GameService,
        owner: str,
        workers: WorkerPool,
        ratings: Callable[[Game], Mapping[Color, int]],
    ) -> None:
        self._store, self._games, self._owner = store, games, owner
        self._mistakes = OwnMistakes(store, imported, games.utc_now)
        self._jobs: dict[str, _Job] = {}
        self._lock = threading.Lock()
        self._workers, self._ratings = workers, ratings

    def status(self, player: str, game_id: str) -> ReviewStatus:
        game = self.finished_game(player, game_id)
        # The job is read before the store, because a job ends only after its review is stored.
        job = self._jobs.get(game_id)
        if job and player not in job.players:
            job = None
        analysis = self._store.load(game.row.id)
        if job and not job.problem and (job.again or not (analysis and analysis.thorough)):
            return ReviewStatus(game, progress=job.progress)
        problem = job.problem if job else None
        if analysis is None:
            return ReviewStatus(game, problem=problem)
        review = self._build(game, analysis)
        return self._done(player, game, review)._replace(problem=problem)

    def start(self, player: str, game_id: str, *, again: bool = False) -> ReviewStatus:
        """Starts a review, unless one is under way. Only `again` replaces a thorough one."""
        game = self.finished_game(player, game_id)
        earlier = None if again else self._store.load(game.row.id)
        if earlier and earlier.thorough:
            with self._lock:  # The failure of an attempt to do it again has been told by now.
                if (job := self._jobs.get(game_id)) and job.problem:
                    del self._jobs[game_id]
            return self.status(player, game_id)
        try:
            self._start_job(player, game, again=again)
        except NotAllowedError as error:
            if earlier is None:
                raise
            # An earlier review that cannot be brought up to date opens as it is.
            return self.status(player, game_id)._replace(problem=error.message)
        return self.status(player, game_id)

    def complete(self, player: str, game_id: str, on_progress: Callable[[float], None]) -> None:
        """Reviews a game in this thread, unless that is done, and makes the player's puzzles.

        `on_progress` may raise ReviewCancelledError.
        """
        game = self.finished_game(player, game_id)
        if (earlier := self._store.load(game_id)) and earlier.thorough:
            self._mistakes.sides(player, game, self._build(game, earlier))
        else:
            self._check_reviewable(player, game, again=False)
            self._analyse(player, game, on_progress, again=False)

    def cancel(self, player: str, game_id: str) -> None:
        """Stops waiting for a review. The work is cancelled once nobody waits for it."""
        self.finished_game(player, game_id)
        with self._lock:
            if job := self._jobs.get(game_id):
                job.players.discard(player)
                if not job.players:
                    self._jobs.pop(game_id).cancelled = True

    def finished_game(self, player: str, game_id: str) -> Game:
        is_owner = player == self._owner
        game = self._games.get(game_id) if is_owner else self._games.get_as_player(player, game_id)
        if not game.state.ended:
            raise NotAllowedError(Message("review-game-not-over"))
        return game

    def latest(self, player: str) -> Game:
        """Returns the game that the player last finished here, leaving out any without a move."""
        rows, _ = self._games.page(player, Search(finished=True, opponents=PLAYED_HERE))
        for row in rows:
            if row.ply:
                return self._games.get(row.id)
        raise NotAllowedError(Message("review-no-game"))

    def save(self, player: str, game: Game, analysis: GameAnalysis, *, again: bool = False) -> None:
        """Stores an analysis, unless the game has one as good, and makes the player's puzzles."""
        earlier = self._store.load(game.row.id)
        if earlier and (again or analysis.replaces(earlier)):
            # This comes before saving, so that a crash in between leaves the review to be redone.
            self._mistakes.replace(game, self._build(game, analysis))
        self._store.save(game.row.id, analysis, again=again)
        if review := self._load(game):
            self._mistakes.sides(player, game, review)

    def choose_sides(self, player: str, game_id: str, sides: Sequence[Color]) -> ReviewStatus:
        """Records which sides were the player's. Only they know, if they held both seats."""
        game, review = self._reviewed_game(player, game_id)
        self._mistakes.choose(player, game, review, sides)
        return self._done(player, game, review)

    def retry(self, player: str, game_id: str, index: int, text: str) -> tuple[Board, MoveFeedback]:
        """Judges a move in place of the game's move with this index. The board has it played."""
        game, review = self._reviewed_game(player, game_id)
        if not (0 <= index < len(review.moves) and review.moves[index].judgment):
            raise NotAllowedError(Message("review-nothing-to-retry"))
        board = game.state.board
        for _ in review.moves[index:]:
            board.pop()
        move = board.parse_move(text)
        check_lines_allowed(self._store, player, board)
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
        tallies = [game.tally for game in self.history(player, GAMES_FOR_HABITS)]
        return find_habits(tallies), len(tallies)

    def history(self, player: str, latest: int) -> list[StudiedGame]:
        """Returns the player's latest reviewed games, by when they were played, earliest first."""
        return self._store.history(player, latest)

    def marks(self, player: str, game_ids: Sequence[str]) -> dict[str, GameMarks]:
        """Returns the result and the state of the review of these games from the player's list."""
        return self._store.marks(player, game_ids)

    def close(self) -> None:
        """Cancels every job, so that the pool of workers can be closed without a long wait."""
        with self._lock:
            for job in self._jobs.values():
                job.cancelled = True

    def _run_job(self, player: str, game: Game, job: _Job) -> None:
        try:
            self._analyse(player, game, job.set_progress, again=job.again)
        except ReviewCancelledError:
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

    def _analyse(
        self, player: str, game: Game, on_progress: Callable[[float], None], *, again: bool
    ) -> None:
        on_progress(0)
        with open_evaluator(self._engine_for(game, again=again), in_background=True) as evaluator:
            analysis = analyse_game(game.state.board, evaluator, on_progress=on_progress)
        self.save(player, game, analysis, again=again)

    def _engine_for(self, game: Game, *, again: bool) -> str:
        """Keeps to the built-in engine for a review that is only brought up to date."""
        earlier = None if again else self._store.load(game.row.id)
        return quick_engine() if earlier and is_built_in(earlier.engine) else chosen_engine()

    def _check_reviewable(self, player: str, game: Game, *, again: bool) -> None:
        if not game.state.ply:
            raise NotAllowedError(Message("review-no-moves"))
        if game.state.ply > MAX_PLIES:
            raise NotAllowedError(Message("review-too-long", moves=MAX_PLIES // 2))
        require_fast_enough(self._engine_for(game, again=again))
        check_review_allowed(self._store, player, game.state.board)

    def _start_job(self, player: str, game: Game, *, again: bool) -> None:
        self._check_reviewable(player, game, again=again)
        with self._lock:
            running = {name: job for name, job in self._jobs.items() if not job.problem}
            if game.row.id in running:
                running[game.row.id].players.add(player)
            elif sum(player in job.players for job in running.values()) >= MAX_JOBS_PER_PLAYER:
                raise NotAllowedError(Message("review-too-many", count=MAX_JOBS_PER_PLAYER))
            else:
                job = self._jobs[game.row.id] = _Job({player}, again)
                self._workers.submit(self._run_job, player, game, job)

    def _done(self, player: str, game: Game, review: Review) -> ReviewStatus:
        sides = self._mistakes.sides(player, game, review)
        return ReviewStatus(game, review, sides, self._store.puzzle_count(player, game.row.id))

    def _reviewed_game(self, player: str, game_id: str) -> tuple[Game, Review]:
        game = self.finished_game(player, game_id)
        if (review := self._load(game)) is None:
            raise NotAllowedError(Message("review-not-done"))
        return game, review

    def _build(self, game: Game, analysis: GameAnalysis) -> Review:
        return build_review(game.state.board, analysis, self._ratings(game))

    def _load(self, game: Game) -> Review | None:
        analysis = self._store.load(game.row.id)
        return self._build(game, analysis) if analysis else None
