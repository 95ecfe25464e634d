"""Finds which side of a reviewed game was a player's, and stores that side's puzzles and habits."""

from collections.abc import Callable, Sequence
from datetime import datetime

from kibitz.app.games.service import Game
from kibitz.coach.puzzles.mistakes import puzzles_from_mistakes
from kibitz.coach.review.game_review import Review
from kibitz.coach.review.habits import tally_mistakes
from kibitz.coach.scores import Judgment
from kibitz.rules.constants import Color
from kibitz.store.imported_games import ImportedGameStore
from kibitz.store.reviews import ReviewStore, Study


class OwnMistakes:
    def __init__(
        self, store: ReviewStore, imported: ImportedGameStore, now: Callable[[], datetime]
    ) -> None:
        self._store, self._imported, self._now = store, imported, now

    def sides(self, player: str, game: Game, review: Review) -> list[Color]:
        """Returns the player's sides. Their first look at a review also makes their puzzles."""
        sides = self._store.sides(player, game.row.id)
        if sides is not None:
            return sides
        return self._record(player, game, review, self._default_sides(player, game), chosen=False)

    def choose(self, player: str, game: Game, review: Review, sides: Sequence[Color]) -> None:
        """Records which sides were the player's. The name on that side is theirs from then on."""
        own = [side for side in game.row.seats_of(player) if side in sides]
        if game.row.seats_of(player) and not game.row.settings.policy.played_here:
            self._imported.choose_sides(player, game.row.id, own)
        self._record(player, game, review, own, chosen=True)

    def replace(self, game: Game, review: Review) -> None:
        """Replaces the puzzles and habits that the game's players took from an earlier review."""
        for player in set(filter(None, game.row.players.values())):
            if (sides := self._store.sides(player, game.row.id)) is not None:
                self._record(player, game, review, sides, chosen=True)

    def _default_sides(self, player: str, game: Game) -> list[Color]:
        """Returns the player's seats. An import may be anybody's game, so there a name decides."""
        seats = game.row.seats_of(player)
        if game.row.settings.policy.played_here or not seats:
            return seats
        side = self._imported.find_side(player, game.row.id)
        return [] if side is None else [side]

    def _record(
        self, player: str, game: Game, review: Review, sides: list[Color], *, chosen: bool
    ) -> list[Color]:
        """Stores these sides' puzzles and habits, and returns the sides that are now stored."""
        if not game.row.seats_of(player):
            return []  # The owner takes no puzzles and no habits from somebody else's game.
        puzzles = list(puzzles_from_mistakes(game.row.id, game.state.board, review, sides))
        blunders = sum(review.count(side, Judgment.BLUNDER) for side in sides)
        study = Study(sides, tally_mistakes(review, sides), blunders, puzzles)
        return self._store.study(player, game.row.id, study, self._now(), chosen=chosen)
