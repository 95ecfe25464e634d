"""Chooses the items of a day's plan, and the few that may be added to it during the day."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from kibitz.app.games.characters import WITH_HABITS
from kibitz.app.learning import LessonStatus
from kibitz.app.today.activity import Activity
from kibitz.app.today.items import (
    GameItem,
    Item,
    LessonItem,
    MistakesItem,
    PuzzlesItem,
    ReviewItem,
    is_real_game,
)
from kibitz.coach.review.habits import Habit, find_habits
from kibitz.coach.tactics.themes import LESSON_THEMES
from kibitz.store.reviews import StudiedGame

_MISTAKES, _PUZZLES, _FIRST_LESSONS = 4, 3, 3
_RECENT = timedelta(days=3)  # What was left longer ago than this is no longer pressed on anybody.
_PLIES_OF_A_REAL_TRY = 10
_FADING = 0.7  # How much a game's mistakes weigh against those of the game after it.


def is_newcomer(activity: Activity) -> bool:
    return not (
        any(game.ply for game in activity.games)
        or activity.studied
        or activity.has_tried_puzzles
        or activity.course.placement.done
        or any(status.done for status in activity.course.statuses.values())
    )


def first_items(activity: Activity) -> list[Item]:
    """Returns about fifteen minutes' worth. Whoever cannot play yet gets only lessons."""
    if not _can_play(activity):
        return [LessonItem(it.id) for it in islice(_next_lessons(activity), _FIRST_LESSONS)]
    habits = _habits(activity.studied)
    lesson = _lesson(activity, habits)
    due = [name for name, _ in activity.due_mistakes]
    items = (
        _review(activity),
        _mistakes(activity, due),
        lesson,
        _puzzles(activity, lesson, habits),
        _game(activity, lesson),
    )
    return [item for item in items if item]


def extra_items(activity: Activity, planned: Sequence[Item]) -> list[Item]:
    """Returns what today's own games and lessons add to a plan: at most one item of each kind."""
    today = [game for game in activity.studied if game.played_at >= activity.day_began]
    offers = (
        _review(activity),
        _new_mistakes(activity, planned),
        _lesson_for(activity, _habits(today)[:1]),
        _puzzles_for_finished_lesson(activity),
    )
    added = {type(item) for item in planned if item.extra}
    return [
        replace(offer, extra=True)
        for offer in offers
        if offer and type(offer) not in added and not any(_repeats(offer, it) for it in planned)
    ]


def _repeats(offer: Item, planned: Item) -> bool:
    match offer, planned:
        case (LessonItem(one), LessonItem(other)) | (ReviewItem(one), ReviewItem(other)):
            return one == other
        case PuzzlesItem(theme), PuzzlesItem(other_theme):
            return theme == other_theme
    return False


def _can_play(activity: Activity) -> bool:
    checkmate = activity.built_in_lesson("checkmate")
    return bool(
        any(game.ended or game.ply >= _PLIES_OF_A_REAL_TRY for game in activity.games)
        or activity.studied
        or activity.has_tried_puzzles
        or (checkmate and checkmate.is_finished)
        or (checkmate and _comes_after(activity, checkmate))
    )


def _comes_after(activity: Activity, status: LessonStatus) -> bool:
    """Tells whether the player has gone on past a lesson, as after the placement test."""
    order, current = list(activity.course.statuses), activity.course.next
    return current is None or order.index(current.id) > order.index(status.id)


def _next_lessons(activity: Activity) -> Iterator[LessonStatus]:
    status = activity.course.next
    while status:
        if None in status.current_stars:
            yield status
        status = activity.course.following(status.id)


def _habits(games: Sequence[StudiedGame]) -> list[Habit]:
    """Returns the habits in these games, first the one that is most frequent of late."""
    weights: Counter[str] = Counter()
    for age, game in enumerate(reversed(games)):
        weights.update({key: count * _FADING**age for key, count in game.tally.counts.items()})
    return sorted(find_habits([game.tally for game in games]), key=lambda it: -weights[it.key])


def _review(activity: Activity) -> ReviewItem | None:
    """Offers only the very latest game, so that unreviewed ones never pile up."""
    game = next((it for it in activity.games if it.ended and it.ply), None)
    if game is None or not is_real_game(game) or game.updated_at < activity.now - _RECENT:
        return None
    is_reviewed = any(studied.game_id == game.id for studied in activity.studied)
    return None if is_reviewed else ReviewItem(game.id)


def _mistakes(activity: Activity, due: Sequence[str], known: Sequence[str] = ()) -> Item | None:
    """Takes the first few puzzles that are still to do today, but none of a `known` game."""
    cards = filter(None, map(activity.card, due))
    left = (it for it in cards if not activity.was_practised_today(it) and it.game_id not in known)
    ids = [card.puzzle.id for card in islice(left, _MISTAKES)]
    return MistakesItem(ids) if ids else None


def _new_mistakes(activity: Activity, planned: Sequence[Item]) -> Item | None:
    ids = [name for item in planned if isinstance(item, MistakesItem) for name in item.puzzle_ids]
    known = [card.game_id for card in map(activity.card, ids) if card]
    new = [name for name, due in activity.due_mistakes if due >= activity.day_began]
    return _mistakes(activity, new, known)


def _lesson(activity: Activity, habits: Sequence[Habit]) -> LessonItem | None:
    """Prefers a lesson that was just left unfinished, then one that the games call for.

    Somebody who plays but has taken no lesson gets the placement test in place of the first one.
    """
    following, placement = next(_next_lessons(activity), None), activity.course.placement
    if not (placement.is_finished or any(it.done for it in activity.course.statuses.values())):
        following = placement
    if following is None:
        return _lesson_for(activity, habits)
    left_at = following.last_worked_on
    if following.resume_at is not None and left_at and left_at >= activity.now - _RECENT:
        return LessonItem(following.id)
    return _lesson_for(activity, habits) or LessonItem(following.id)


def _lesson_for(activity: Activity, habits: Sequence[Habit]) -> LessonItem | None:
    """Returns the first of the habits' lessons that was not finished before today."""
    for habit in habits:
        status = activity.built_in_lesson(habit.lesson)
        if status and (not status.is_finished or activity.was_finished_today(status)):
            return LessonItem(status.id, habit.key)
    return None


def _puzzles(activity: Activity, lesson: LessonItem | None, habits: Sequence[Habit]) -> PuzzlesItem:
    theme = _theme_of(activity.course.status(lesson.lesson_id)) if lesson else None
    offers = (
        _puzzles_for_finished_lesson(activity),
        _puzzles_of(activity, theme),
        *(_puzzles_of(activity, habit.theme, habit.key) for habit in habits[:1]),
    )
    return next(filter(None, offers), PuzzlesItem(None, _PUZZLES))


def _puzzles_for_finished_lesson(activity: Activity) -> PuzzlesItem | None:
    finished = filter(activity.was_finished_today, activity.course.statuses.values())
    latest = max(finished, key=lambda it: it.last_worked_on or activity.now, default=None)
    return _puzzles_of(activity, _theme_of(latest)) if latest else None


def _puzzles_of(
    activity: Activity, theme: str | None, habit: str | None = None
) -> PuzzlesItem | None:
    """Asks for no more puzzles than the theme still has, since only a first try is recorded."""
    if theme is None:
        return None
    activity.sources.puzzles.add_starter_puzzles()
    count = activity.sources.store.untried(activity.player, theme, _PUZZLES)
    return PuzzlesItem(theme, count, habit) if count else None


def _theme_of(status: LessonStatus) -> str | None:
    themes = LESSON_THEMES.get(status.lesson.builtin_id or "", ())
    return status.lesson.puzzles or next(iter(themes), None)


def _game(activity: Activity, lesson: LessonItem | None) -> GameItem:
    """Prefers a game that was left unfinished, then the character whom the lesson is about."""
    for game in activity.games:
        is_recent = game.updated_at >= activity.now - _RECENT
        if game.settings.character and game.ply and not game.ended and is_recent:
            return GameItem(game.settings.character)
    suggested = activity.sources.opponents.record(activity.player).suggestion().character
    topic = lesson and activity.course.status(lesson.lesson_id).lesson.builtin_id
    fitting = (
        it for it in WITH_HABITS if it.lesson == topic and abs(it.level - suggested.level) < 2
    )
    return GameItem(next(fitting, suggested).id)
