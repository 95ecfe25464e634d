"""The kinds of item in a day's plan.

An item stores only what was asked for. How far it is done is worked out each time from what the
player has done, so it is ticked off wherever they do it. The fields and the keys of `KINDS` are
the stored format.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.app.games import labels
from kibitz.app.games.characters import CHARACTERS, Character
from kibitz.app.games.service import GameRow
from kibitz.app.learning import LessonStatus
from kibitz.app.opponents.results import MIN_PLIES
from kibitz.app.today.activity import Activity
from kibitz.board import Board
from kibitz.coach.causes import HABITS
from kibitz.coach.puzzles.puzzle import check_answers
from kibitz.coach.tactics.themes import TITLES
from kibitz.messages import Message


@dataclass(frozen=True, kw_only=True)
class Item:
    extra: bool = False
    """Whether it was added during the day. The plan is complete without it."""

    def check(self, activity: Activity) -> "Step | None":
        """Returns the item as it stands now, or None if its subject has been deleted."""
        raise NotImplementedError


class Step(NamedTuple):
    """An item as a player sees it. The later fields say where it goes on, as its kind needs."""

    item: Item
    title: Message
    reason: Message
    done: int
    total: int
    lesson: LessonStatus | None = None
    puzzle_id: str | None = None
    board: Board | None = None
    game: GameRow | None = None
    character: Character | None = None

    @property
    def is_done(self) -> bool:
        return self.done >= self.total


@dataclass(frozen=True)
class ReviewItem(Item):
    game_id: str

    def check(self, activity: Activity) -> Step | None:
        game = next((row for row in activity.games if row.id == self.game_id), None)
        if game is None:
            return None
        done = any(studied.game_id == game.id for studied in activity.studied)
        reason = Message("plan-review-reason", game=labels.caption(game))
        return Step(self, Message("plan-review"), reason, int(done), 1, game=game)


@dataclass(frozen=True)
class MistakesItem(Item):
    puzzle_ids: Sequence[str]

    def check(self, activity: Activity) -> Step | None:
        cards = list(filter(None, map(activity.card, self.puzzle_ids)))
        if not cards:
            return None
        left = [card for card in cards if not activity.was_practised_today(card)]
        shown = (left or cards)[0]
        game = activity.sources.games.get(shown.game_id).row
        return Step(
            self,
            Message("plan-mistakes", count=len(cards)),
            Message("plan-mistakes-reason", count=len(left), game=labels.caption(game)),
            len(cards) - len(left),
            len(cards),
            puzzle_id=shown.puzzle.id,
            board=check_answers(shown.puzzle, ()).board,
        )


@dataclass(frozen=True)
class LessonItem(Item):
    lesson_id: str
    habit: str | None = None
    """The kind of mistake for which it was chosen, if any."""

    def check(self, activity: Activity) -> Step | None:
        if (status := activity.lesson(self.lesson_id)) is None:
            return None
        stars = status.current_stars
        title = status.lesson.title
        title = title if status.lesson.test else Message("plan-lesson", title=title)
        reason = _because_of(self.habit) or status.lesson.summary
        return Step(self, title, reason, len(stars) - stars.count(None), len(stars), status)


@dataclass(frozen=True)
class PuzzlesItem(Item):
    theme: str | None
    count: int
    habit: str | None = None

    def check(self, activity: Activity) -> Step:
        done = sum(self.theme in (None, *themes) for themes in activity.themes_tried_today)
        if self.theme in TITLES:
            title = Message("plan-puzzles-of-theme", theme=TITLES[self.theme])
            reason = _because_of(self.habit) or Message("plan-puzzles-for-lesson")
        else:
            title, reason = Message("plan-puzzles"), Message("plan-puzzles-reason")
        return Step(self, title, reason, min(done, self.count), self.count)


@dataclass(frozen=True)
class GameItem(Item):
    character: str

    def check(self, activity: Activity) -> Step:
        """Any game against the computer or a friend counts, and not only the suggested one."""
        for game in filter(is_real_game, activity.games):
            if game.ended and game.updated_at >= activity.day_began:
                played = CHARACTERS.get(game.settings.character or "")
                title, reason = Message("plan-game-played"), labels.caption(game)
                return Step(self, title, reason, 1, 1, game=game, character=played)
        character = CHARACTERS[self.character]
        unfinished = (
            game
            for game in activity.games
            if not game.ended and (game.ply or game.created_at >= activity.day_began)
        )
        begun = next((it for it in unfinished if it.settings.character == self.character), None)
        name = labels.character_name(character)
        title = Message("plan-game-finish", name=name) if begun else Message("plan-game", name=name)
        return Step(self, title, character.description, 0, 1, game=begun, character=character)


KINDS: dict[str, type[Item]] = {
    "review": ReviewItem,
    "mistakes": MistakesItem,
    "lesson": LessonItem,
    "puzzles": PuzzlesItem,
    "game": GameItem,
}
KIND_NAMES = {kind: name for name, kind in KINDS.items()}


def is_real_game(game: GameRow) -> bool:
    """Tells whether the player held one side of the game, and it got under way."""
    return game.settings.policy.separate_seats and game.ply >= MIN_PLIES


def _because_of(habit: str | None) -> Message | None:
    return Message("plan-because-of-habit", habit=HABITS[habit].title) if habit in HABITS else None
