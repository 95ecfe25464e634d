"""A player's record against the characters: who is beaten, whom to play next, and how strong."""

from dataclasses import dataclass
from typing import NamedTuple

from kibitz.app.games import assistance
from kibitz.app.games.characters import LADDER, WITH_HABITS, Character, at_level
from kibitz.app.games.service import Game
from kibitz.app.opponents.results import Result, Victory, result_of
from kibitz.app.opponents.strength import Estimate, estimate_rating
from kibitz.coach.advice import Advice
from kibitz.engine.levels import LEVELS
from kibitz.messages import Message, paragraph
from kibitz.store.character_games import CharacterGameStore

_WINS_TO_GO_UP, _LOSSES_TO_GO_DOWN = 2, 3
_GAMES_FOR_ESTIMATE = 30  # A learner's older games say little about today.


class Suggestion(NamedTuple):
    character: Character
    reason: Message | None = None
    """It is None if the character is the one that was last played."""


class Outcome(NamedTuple):
    """What to tell a player after a game against a character."""

    victory: Victory
    text: Message | None
    next: Character | None
    lesson: str | None


def rating_of(character: Character) -> int | None:
    """Returns the level's estimated rating. A habit changes that by an unknown amount."""
    return None if character.style else LEVELS[character.level - 1].rating


@dataclass(frozen=True)
class Record:
    results: list[Result]
    """The earliest first."""

    def against(self, character: Character) -> list[Result]:
        return [result for result in self.results if result.character == character]

    def victory_over(self, character: Character) -> Victory:
        return max((result.victory for result in self.against(character)), default=Victory.NONE)

    def estimate(self) -> Estimate | None:
        """Leaves out level 1, which lets the player finish a won game."""
        games = [
            (rating, result.score)
            for result in self.results
            if result.is_even
            and result.character.level > 1
            and (rating := rating_of(result.character)) is not None
        ]
        return estimate_rating(games[-_GAMES_FOR_ESTIMATE:])

    def suggestion(self) -> Suggestion:
        """Goes up after a first unaided win or two wins in a row, and down after three losses."""
        on_ladder = [result for result in self.results if not result.character.style]
        if not on_ladder:
            return Suggestion(LADDER[0])
        last = on_ladder[-1].character

        def ends_with(count: int, score: float) -> bool:
            return [(it.character, it.score) for it in on_ladder[-count:]] == [
                (last, score)
            ] * count

        unaided = [result for result in self.against(last) if result.victory == Victory.UNAIDED]
        if last != LADDER[-1] and (unaided == on_ladder[-1:] or ends_with(_WINS_TO_GO_UP, 1)):
            harder = at_level(last.level + 1)
            return Suggestion(harder, Message("suggest-harder", beaten=last.name, name=harder.name))
        if last != LADDER[0] and ends_with(_LOSSES_TO_GO_DOWN, 0):
            easier = at_level(last.level - 1)
            return Suggestion(easier, Message("suggest-easier", hard=last.name, name=easier.name))
        return Suggestion(last)


class OpponentService:
    def __init__(self, store: CharacterGameStore) -> None:
        self._store = store

    def record(self, player: str) -> Record:
        return Record([result for it in self._store.read(player) if (result := result_of(it))])

    def hints(self, game: Game) -> tuple[Advice, Advice]:
        """Returns the two hints for the player's move, and notes that the game had help."""
        hints = assistance.hints(game.state)
        self.mark_helped(game)
        return hints

    def mark_helped(self, game: Game) -> None:
        self._store.mark_helped(game.row.id)

    def outcome(self, player: str, game: Game) -> Outcome:
        """Judges a game by the record as it stood when that game ended."""
        results = self.record(player).results
        ids = [result.game.game_id for result in results]
        if game.row.id not in ids:
            return Outcome(Victory.NONE, _why_not_counted(game), None, None)
        index = ids.index(game.row.id)
        result, record = results[index], Record(results[: index + 1])
        character = result.character
        if result.victory:
            text = _praise(result, Record(results[:index]))
            return Outcome(result.victory, text, _after_beating(character, record), None)
        if character.lesson:
            text = Message("outcome-meet-habit", name=character.name)
            return Outcome(Victory.NONE, text, None, character.lesson)
        easier, reason = record.suggestion()
        return Outcome(Victory.NONE, reason, easier if reason else None, None)


def _why_not_counted(game: Game) -> Message | None:
    settings, ended = game.row.settings, game.row.ended
    has_won = ended is not None and ended.winner not in (None, settings.computer)
    return Message("outcome-not-counted") if has_won and settings.character else None


def _praise(result: Result, before: Record) -> Message:
    name, best = result.character.name, before.victory_over(result.character)
    if result.victory == Victory.HELPED:
        how_to_do_better = Message("outcome-for-gold") if best < Victory.UNAIDED else None
        return paragraph(Message("outcome-beaten-with-help", name=name), how_to_do_better)
    if best < Victory.UNAIDED:
        return Message("outcome-beaten-unaided", name=name)
    return Message("outcome-beaten-again", name=name)


def _after_beating(beaten: Character, record: Record) -> Character | None:
    if not beaten.style:
        return None if beaten == LADDER[-1] else at_level(beaten.level + 1)
    unbeaten = (character for character in WITH_HABITS if not record.victory_over(character))
    return next(unbeaten, record.suggestion().character)
