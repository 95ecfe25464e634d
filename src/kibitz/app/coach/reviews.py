"""Reviews players' games in the background, keeps the reviews, and makes puzzles of them."""

import io
import logging
import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from kibitz import pgn
from kibitz.app.coach.fair_play import allow_review
from kibitz.app.engines import chosen_engine, nearest_engine, open_analyst, require_fast_enough
from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games.records import as_pgn
from kibitz.app.games.service import Game, GameService
from kibitz.board import Board
from kibitz.coach.puzzles.puzzle import from_mistakes
from kibitz.coach.review import attempts
from kibitz.coach.review.annotate import annotate
from kibitz.coach.review.chances import is_built_in
from kibitz.coach.review.findings import GameAnalysis
from kibitz.coach.review.habits import Habit, habits, tally
from kibitz.coach.review.report import Review
from kibitz.coach.review.reviewer import write_up
from kibitz.coach.review.survey import survey
from kibitz.rules.constants import Color
from kibitz.store.games import Search
from kibitz.store.reviews import ReviewStore

MAX_PLIES = 1000
MAX_WAITING = 3  # For each player.
GAMES_FOR_HABITS = 20
_PLAYED_HERE = Search(finished=True, opponents=("computer", "friend", "same_screen"))
_NONE_PLAYED = "You have not finished a game yet."
_IN_PLAY = "A game can be reviewed once it is over."
_NO_MOVES = "No move was played in this game, so there is nothing to review."
_TOO_LONG = f"The app reviews up to {MAX_PLIES // 2} moves. Use `kibitz review` for this game."
_BUSY = f"{MAX_WAITING} of your games are being reviewed. Wait for one, or cancel it."
_NOT_REVIEWED = "This game has not been reviewed yet."
_FAILED = "The review failed. The server's log says why."

_log = logging.getLogger(__name__)


class Status(NamedTuple):
    game: Game
    review: Review | None = None
    sides: Sequence[Color] = ()
    """Those whose mistakes are the player's own."""
    progress: float | None = None
    """From 0 to 1, while the work is under way."""
    problem: str | None = None


@dataclass
class _Job:
    players: set[str]
    """Those who wait for it."""
    progress: float = 0.0
    cancelled: bool = False
    problem: str | None = None

    def report(self, share: float) -> None:
        if self.cancelled:
            raise _CancelledError
        self.progress = share


class _CancelledError(Exception):
    pass


class ReviewService:
    """A review is for its game's players and the owner, and only when the game is over."""

    def __init__(self, store: ReviewStore, games: GameService, owner: str) -> None:
        self._store, self._games, self._owner = store, games, owner
        self._jobs: dict[str, _Job] = {}
        self._lock = threading.Lock()
        self._workers = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1))

    def status(self, player: str, game_id: str) -> Status:
        game = self._finished(player, game_id)
        job = self._jobs.get(game_id)  # First, for a job ends only after its review is stored.
        if job and player not in job.players:
            job = None
        surveyed = self._store.load(game.row.id)
        if surveyed and (surveyed.thorough or not job):
            review = write_up(game.state.board, surveyed)
            return Status(game, review, self._own_sides(player, game, review))
        if job and not job.problem:
            return Status(game, progress=job.progress)
        return Status(game, problem=job.problem if job else None)

    def start(self, player: str, game_id: str) -> Status:
        """Does nothing for a review that is under way, or is finished and thorough."""
        game = self._finished(player, game_id)
        earlier = self._store.load(game.row.id)
        if earlier and (earlier.thorough or not 0 < game.state.ply <= MAX_PLIES):
            return self.status(player, game_id)
        if not 0 < game.state.ply <= MAX_PLIES:
            raise NotAllowedError(_TOO_LONG if game.state.ply else _NO_MOVES)
        # The built-in engine repeats itself, so an earlier review that was sound stays as it is.
        choice = nearest_engine() if earlier and is_built_in(earlier.engine) else chosen_engine()
        require_fast_enough(choice)
        allow_review(self._store, player, game.state.board)
        with self._lock:
            running = {name: job for name, job in self._jobs.items() if not job.problem}
            if game_id in running:
                running[game_id].players.add(player)
            elif sum(player in job.players for job in running.values()) >= MAX_WAITING:
                raise NotAllowedError(_BUSY)
            else:
                job = self._jobs[game_id] = _Job({player})
                self._workers.submit(self._work, player, game, job, choice)
        return self.status(player, game_id)

    def cancel(self, player: str, game_id: str) -> None:
        """The work goes on while anybody else waits for it."""
        self._finished(player, game_id)
        with self._lock:
            if job := self._jobs.get(game_id):
                job.players.discard(player)
                if not job.players:
                    self._jobs.pop(game_id).cancelled = True

    def latest(self, player: str) -> Game:
        """The game that the player last finished here, leaving out any without a move."""
        rows, _ = self._games.page(player, _PLAYED_HERE)
        for row in rows:
            if row.ply:
                return self._games.get(row.id)
        raise NotAllowedError(_NONE_PLAYED)

    def keep(self, player: str, game: Game, surveyed: GameAnalysis) -> None:
        """Stores a review, unless the game has one as good, and makes the player's puzzles."""
        earlier = self._store.load(game.row.id)
        if earlier and surveyed.replaces(earlier):
            # Before the review is saved, so that a crash in between leaves it to be done again.
            self._study_again(game, write_up(game.state.board, surveyed))
        self._store.save(game.row.id, surveyed)
        if review := self._load(game):
            self._own_sides(player, game, review)

    def choose_sides(self, player: str, game_id: str, sides: Sequence[Color]) -> Status:
        """Where a player holds both seats, only they know which side was theirs."""
        game, review = self._reviewed(player, game_id)
        own = [side for side in game.row.seats_of(player) if side in sides]
        return Status(game, review, self._study(player, game, review, own, chosen=True))

    def retry(
        self, player: str, game_id: str, at: int, text: str
    ) -> tuple[Board, attempts.Verdict]:
        """Judges a move in place of the game's move with this index. The board has it played."""
        game, review = self._reviewed(player, game_id)
        if not (0 <= at < len(review.moves) and review.moves[at].judgment):
            raise NotAllowedError("That move was no mistake, so there is nothing to try again.")
        board = game.state.board
        for _ in review.moves[at:]:
            board.pop()
        move = board.parse_move(text)
        # With the engine that reviews, since a weaker one may not see what was wrong.
        with open_analyst(chosen_engine()) as analyst:
            verdict = attempts.retry(board, review.moves[at], move, analyst)
        board.push(move)
        return board, verdict

    def as_pgn(self, player: str, game_id: str) -> str:
        game, review = self._reviewed(player, game_id)
        record = record_of(game)
        annotate(record, review)
        return f"{record}\n\n"

    def habits(self, player: str) -> tuple[list[Habit], int]:
        """And the number of games that they are drawn from."""
        tallies = self._store.tallies(player, GAMES_FOR_HABITS)
        return habits(tallies), len(tallies)

    def close(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.cancelled = True
        self._workers.shutdown(cancel_futures=True)

    def _work(self, player: str, game: Game, job: _Job, choice: str) -> None:
        try:
            job.report(0)
            with open_analyst(choice, in_background=True) as analyst:
                surveyed = survey(game.state.board, analyst, progress=job.report)
            self.keep(player, game, surveyed)
        except _CancelledError:
            return
        except NotAllowedError as error:
            job.problem = str(error)
        except StoreError as error:
            _log.warning("%s", error)
            job.problem = error.for_players
        except Exception:  # In a pool it would vanish, and the page would wait for ever.
            _log.exception("The review of game %s failed.", game.row.id)
            job.problem = _FAILED
        with self._lock:
            if self._jobs.get(game.row.id) is job and not job.problem:
                del self._jobs[game.row.id]

    def _own_sides(self, player: str, game: Game, review: Review) -> list[Color]:
        """A player's first look at a review makes their puzzles."""
        sides = self._store.sides(player, game.row.id)
        if sides is None:
            return self._study(player, game, review, _usual_sides(player, game), chosen=False)
        return sides

    def _study_again(self, game: Game, review: Review) -> None:
        """Replaces the puzzles and habits that the game's players took from an earlier review."""
        for player in set(filter(None, game.row.players.values())):
            if (sides := self._store.sides(player, game.row.id)) is not None:
                self._study(player, game, review, sides, chosen=True)

    def _study(
        self, player: str, game: Game, review: Review, sides: list[Color], *, chosen: bool
    ) -> list[Color]:
        if not game.row.seats_of(player):
            return []  # The owner takes no puzzles and no habits from somebody else's game.
        found = list(from_mistakes(game.row.id, game.state.board, review, sides))
        counted, now = tally(review, sides), self._games.utc_now()
        return self._store.study(player, game.row.id, sides, counted, found, now, chosen=chosen)

    def _finished(self, player: str, game_id: str) -> Game:
        is_owner = player == self._owner
        game = self._games.get(game_id) if is_owner else self._games.get_as_player(player, game_id)
        if not game.state.ended:
            raise NotAllowedError(_IN_PLAY)
        return game

    def _reviewed(self, player: str, game_id: str) -> tuple[Game, Review]:
        game = self._finished(player, game_id)
        if (review := self._load(game)) is None:
            raise NotAllowedError(_NOT_REVIEWED)
        return game, review

    def _load(self, game: Game) -> Review | None:
        surveyed = self._store.load(game.row.id)
        return write_up(game.state.board, surveyed) if surveyed else None


def record_of(game: Game) -> pgn.Game:
    return pgn.read_game(io.StringIO(as_pgn(game))) or pgn.Game.from_board(game.state.board)


def _usual_sides(player: str, game: Game) -> list[Color]:
    """An imported game may be anybody's, until the player says otherwise."""
    return [] if game.row.settings.opponent == "imported" else game.row.seats_of(player)
