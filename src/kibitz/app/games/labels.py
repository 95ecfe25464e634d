"""The few words that name a game in a list or a heading."""

from collections.abc import Mapping

from kibitz.engine.levels import LEVELS
from kibitz.play.events import GameSettings
from kibitz.reasons.endings import EndingKind, summarize
from kibitz.reasons.names import side_name
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.errors import printable
from kibitz.rules.outcome import score
from kibitz.store.game_rows import GameRow

WAITING = "Waiting for a friend"
_LONGEST_TAG = 100
_UNSCORED = (EndingKind.NO_RESULT, EndingKind.ABORTED, EndingKind.PLAYER_REMOVED)


def result(row: GameRow) -> str:
    return score(row.ended.winner) if row.ended and row.ended.kind not in _UNSCORED else "*"


def status(row: GameRow) -> str:
    if row.ended:
        return summarize(row.ended.kind, row.ended.winner)
    if row.free_seat is not None:
        return WAITING
    return to_move(row.turn)


def to_move(side: Color) -> str:
    return f"{side_name(side)} to move"


def own_name(row: GameRow, side: Color) -> str | None:
    """None for a player who has no name but their colour."""
    is_one_person = row.settings.opponent in ("friend", "computer")
    return name_in(row.settings, side) or (row.nicknames[side] if is_one_person else None)


def name(row: GameRow, side: Color) -> str:
    return own_name(row, side) or side_name(side)


def caption(row: GameRow) -> str:
    """Who played, or a study's title."""
    return fixed_caption(row.settings) or _versus(name(row, WHITE), name(row, BLACK))


def fixed_caption(settings: GameSettings) -> str | None:
    """None between friends, whose caption has their nicknames."""
    white, black = (name_in(settings, side) or side_name(side) for side in (WHITE, BLACK))
    if settings.computer is not None:
        return f"Against {white if settings.computer == WHITE else black}"
    if settings.opponent == "same_screen":
        return "At one screen"
    return None if settings.opponent == "friend" else settings.title or _versus(white, black)


def _versus(white: str, black: str) -> str:
    return f"{white} \u2013 {black}"


def title_and_occasion(tags: Mapping[str, str]) -> tuple[str | None, str | None]:
    """An imported game has a title only where its players' names do not say what it is."""
    date = (tag(tags, "Date") or tag(tags, "UTCDate") or "").replace(".??", "").replace(".", "-")
    title, event = None, tag(tags, "Event") or tag(tags, "StudyName")
    named = [tag(tags, side) not in (None, side) for side in ("White", "Black")]
    if tag(tags, "ChapterName") and not all(named):
        title, event = tag(tags, "ChapterName"), tag(tags, "StudyName") or event
    elif not all(named) and "lichess.org/study/" in tags.get("Site", "") and event:
        # Lichess's older exports have only an Event, in the form "Study: Chapter".
        study, _, chapter = tags.get("Event", "").partition(": ")
        title, event = (_label(chapter), _label(study)) if _label(chapter) else (event, None)
    elif not any(named):
        title, event = event or tag(tags, "Opening"), None
    return title, ", ".join(filter(None, [date, event])) or None


def tag(tags: Mapping[str, str], name: str) -> str | None:
    """A tag's value, fit to be shown. None for the question marks that stand for no value."""
    return _label(tags.get(name, ""))


def _label(text: str) -> str | None:
    # The joiner inside some emoji is not printable, and would show as a question mark.
    value = " ".join(text[:_LONGEST_TAG].replace("\u200d", "").split())
    return printable(value) if value.strip("?.-* ") else None


def time_control(settings: GameSettings) -> str | None:
    """Such as `10 + 5`, or with time odds `10 / 3 + 5`, White's minutes first."""
    if settings.white_time is None or settings.black_time is None:
        return None
    minutes = dict.fromkeys(
        f"{time / 60_000:.4g}" for time in (settings.white_time, settings.black_time)
    )
    return f"{' / '.join(minutes)} + {settings.increment / 1000:g}"


def time_in_words(settings: GameSettings) -> str:
    if settings.white_time is None or settings.black_time is None:
        return "There is no clock."
    white, black = (_minutes(time) for time in (settings.white_time, settings.black_time))
    times = f"Each player has {white}." if white == black else f"White has {white}, Black {black}."
    return times + (
        f" Every move adds {_seconds(settings.increment)}." if settings.increment else ""
    )


def _minutes(time: int) -> str:
    return "one minute" if time == 60_000 else f"{time / 60_000:.4g} minutes"


def _seconds(time: int) -> str:
    return "one second" if time == 1000 else f"{time / 1000:g} seconds"


def name_in(settings: GameSettings, side: Color) -> str | None:
    """That of the computer, or the one in an imported game's record."""
    given = settings.white_name if side == WHITE else settings.black_name
    if given is None and side == settings.computer and settings.level:
        return f"{LEVELS[settings.level - 1].name} (level {settings.level})"
    return given
