"""The short texts that describe a game in a list or a heading: players, status, time control."""

from kibitz.app.games.characters import CHARACTERS, FIRST_RELEASE_NAMES, Character
from kibitz.messages import Message, paragraph, verbatim
from kibitz.play.events import GameSettings, Milliseconds
from kibitz.reasons.endings import ending_summary
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.outcome import pgn_result
from kibitz.store.game_marks import UNSCORED
from kibitz.store.game_rows import GameRow

WAITING = Message("label-waiting")
SAME_SCREEN = Message("label-same-screen")


def result(row: GameRow) -> str:
    """Returns the result as PGN writes it, such as "1-0" or "*"."""
    return pgn_result(row.ended.winner) if row.ended and row.ended.kind not in UNSCORED else "*"


def status(row: GameRow) -> Message:
    """Returns how the game ended, or else whom it waits for."""
    if row.ended:
        return ending_summary(row.ended.kind, row.ended.winner)
    return WAITING if row.free_seat is not None else to_move(row.turn)


def to_move(side: Color) -> Message:
    return Message("label-to-move", side=side_arg(side))


def name(row: GameRow, side: Color) -> Message:
    """Returns the name to show for a player, which is their colour if they have no other."""
    return _given_name(row, side) or side_arg(side)


def pgn_name(row: GameRow, side: Color) -> str:
    """Returns the value of the White or Black tag, which is the same in every language."""
    return str(_given_name(row, side) or "?")


def character_name(character: Character) -> Message:
    """Returns a name such as "Pip (level 1)"."""
    return Message("label-level", name=character.name, level=character.level)


def first_release_name(level: int) -> Message:
    """Returns the computer's name in a game that was stored before it had characters."""
    return Message("label-level", name=FIRST_RELEASE_NAMES[level - 1], level=level)


def caption(row: GameRow) -> Message:
    """Returns a game's heading: who played it, or the title of a study's chapter."""
    settings = row.settings
    if settings.computer is not None:
        return against(name(row, settings.computer))
    if settings.policy.played_here and not settings.policy.separate_seats:
        return SAME_SCREEN
    if settings.title:
        return verbatim(settings.title)
    return Message("label-versus", white=name(row, WHITE), black=name(row, BLACK))


def against(computer: Message) -> Message:
    return Message("label-against", name=computer)


def _given_name(row: GameRow, side: Color) -> Message | None:
    settings = row.settings
    if (recorded := settings.white_name if side == WHITE else settings.black_name) is not None:
        return verbatim(recorded)
    if side == settings.computer and settings.character:
        return character_name(CHARACTERS[settings.character])
    if side == settings.computer and settings.level:
        return first_release_name(settings.level)
    # Whoever holds both seats is not the player of either side in particular.
    nickname = row.nicknames[side] if settings.policy.separate_seats else None
    return verbatim(nickname) if nickname else None


def time_control(settings: GameSettings) -> str | None:
    """Returns a notation such as `10 + 5`, or `10 / 3 + 5` if White has 10 minutes and Black 3."""
    if settings.white_time is None or settings.black_time is None:
        return None
    times = (settings.white_time, settings.black_time)
    minutes = dict.fromkeys(f"{_minutes(time):g}" for time in times)
    return f"{' / '.join(minutes)} + {settings.increment / 1000:g}"


def time_in_words(settings: GameSettings) -> Message:
    if settings.white_time is None or settings.black_time is None:
        return Message("label-no-clock")
    white, black = _minutes(settings.white_time), _minutes(settings.black_time)
    return paragraph(
        Message("label-equal-times", minutes=white)
        if white == black
        else Message("label-time-odds", white=white, black=black),
        Message("label-increment", seconds=settings.increment / 1000)
        if settings.increment
        else None,
    )


def _minutes(time: Milliseconds) -> float:
    """Converts a time to minutes, with four significant digits."""
    return float(f"{time / 60_000:.4g}")
