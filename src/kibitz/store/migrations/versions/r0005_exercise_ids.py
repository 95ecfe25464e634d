"""Stores the built-in exercises under their ids, and the choices in attempts under theirs.

Before, an exercise's key was a hash of its content, and a choice was stored as its English label.
A teacher's lessons keep their keys, even a copy of a built-in one.
"""

import sqlalchemy as sa
from alembic import op

from kibitz.course.released_keys import RELEASED_KEYS

revision = "0005"
down_revision = "0004"

# The choices that Kibitz itself offers, in any lesson.
_CHOICE_IDS = {
    "not legal": "illegal", "not check": "none", "none of these": "none", "turn the board": "turn",
    "it is ready": "ready", "that piece never moves that way": "wrong_shape",
    "it would have to jump over a piece": "blocked",
    "it would land on a piece of its own side": "own_piece",
    "a pawn can't go backward": "pawn_backward",
    "the pawn has left its starting square": "pawn_double_step",
    "a piece stands straight ahead of the pawn": "pawn_blocked",
    "the pawn has nothing to take there": "pawn_no_capture",
    "the king would step onto an attacked square": "king_into_check",
    "the king is in check, and would stay so": "still_in_check",
    "it would uncover an attack on its own king": "pinned",
    "the king or that rook has moved before": "castling_right_lost",
    "a piece stands between king and rook": "castling_blocked",
    "the king is in check now": "castling_in_check",
    "the king would cross an attacked square": "castling_through_check",
    "the king would land in check": "castling_into_check",
    "the pawn beside it has not just made a double step": "no_en_passant",
    "it is the other side's turn": "opponent_piece", "legal": "legal", "check": "check",
    "checkmate": "checkmate", "stalemate": "stalemate",
}  # fmt: skip
# The choices of the built-in quizzes, where the id is not the label itself.
_QUIZ_CHOICE_IDS = {
    "a queen, rook, bishop or knight": "any-of-four", "any piece, even a king": "even-a-king",
    "it may stay a pawn": "may-stay-a-pawn", "only a piece that has been taken": "only-if-taken",
    "no, it is a draw": "no", "yes, white can still win": "yes",
    "yes, a king can get through": "yes", "it is a draw by itself": "automatic",
    "the player to move may claim a draw": "may-claim",
    "whoever repeated first loses": "repeater-loses",
    "the fifth time that a position stands": "fifth",
    "the fourth time that a position stands": "fourth",
    "the tenth time that a position stands": "tenth", "not yet": "not-yet", "a draw": "draw",
    "white wins": "win-for-white", "it is a draw": "draw", "the game goes on": "goes-on",
    "they may still accept later": "still-open", "white must still give mate": "mate-needed",
    "black wins": "win-for-black", "black's": "black", "both players'": "both", "white's": "white",
    "it is even": "even", "no, white loses 2 points": "no", "yes, white wins 3 points": "yes",
    "white has resigned": "resigned",
}  # fmt: skip
# An attempt's new digest is the exercise's old key, except in a quiz, whose key included its words.
_QUIZ_DIGESTS = {
    "008eeb92fbc3bbbe": "720e8501c9198944", "f43938ba6fc05402": "478fc627529c86e1",
    "fedd6795974a3d27": "3f10ec764f52b2f6", "a67e572b23c4bb79": "5082fcf8f4459c98",
    "823ee33261be764d": "75385a68e8add609", "99edec343bd21626": "fa4fa1b994816bac",
    "3af01442d017f774": "06e4c3d84554bdee", "bf87ebd0cef344a7": "a364500494dee41e",
    "1c9368f3cd4f770c": "5f2dc861f57a6475", "25691a69141dad9a": "499404fff5a4a082",
    "d5f7371cbbac3e95": "725800b879b0914b", "efea97a9f104aa9e": "c8b06630e3c86200",
    "7dcb787cbe7c7c64": "4dd9ba1e09ca0481", "0008d9d7f838895a": "910710d09d02895e",
    "d17a57f7626164d6": "0e57763bec7365b1", "11899feb93e4ba13": "52c2d99839fa020c",
    "4c25526c75636b7e": "786bee4e5bf9e5e9", "64b665a9aa28fbd0": "8c7e0253a587c743",
    "f505ec46c47330e8": "3376684841bdee4f", "4e618e8a264d3311": "ed97da00c05d959e",
    "7ab0e13b96d78c83": "8b1f96a699153c09", "63b7c68f42524270": "8584ac0809f39e47",
    "046c0b74b0c1d788": "f9d42ae26687c9d2", "3713f18ae168e605": "1cf9882da98e995c",
    "df4bda9c14fc48f0": "861ccb57b502bcbe", "3031a2906876b9cc": "19e526acc3430fa7",
}  # fmt: skip

_progress = sa.table("progress", sa.column("lesson"), sa.column("exercise"))
_attempts = sa.table(
    "attempts",
    *map(sa.column, ("player_id", "lesson", "exercise", "digest")),
    sa.column("entries", sa.JSON),
)
_retakes = sa.table(
    "retakes", sa.column("player_id"), sa.column("lesson"), sa.column("earlier", sa.JSON)
)


def upgrade() -> None:
    connection = op.get_bind()
    key = _progress.c.exercise
    for lesson, ids in RELEASED_KEYS.items():
        released = sa.update(_progress).filter_by(lesson=lesson).where(key.in_(ids))
        connection.execute(released.values(exercise=sa.case(ids, value=key)))
    _upgrade_attempts(connection)
    _upgrade_retakes(connection)


def _upgrade_attempts(connection: sa.Connection) -> None:
    for player, lesson, key, digest, entries in connection.execute(sa.select(_attempts)).all():
        exercise_id = RELEASED_KEYS.get(lesson, {}).get(key)
        choice_ids = _CHOICE_IDS
        if exercise_id and key in _QUIZ_DIGESTS:
            choice_ids = _QUIZ_CHOICE_IDS
        elif not {entry.casefold() for entry in entries} <= {"hint", *_CHOICE_IDS}:
            choice_ids = {}  # These are moves, squares, or the choices of a teacher's quiz.
        row = sa.update(_attempts).filter_by(player_id=player, lesson=lesson, exercise=key)
        connection.execute(
            row.values(
                exercise=exercise_id or key,
                digest=_QUIZ_DIGESTS.get(key, key) if exercise_id else digest,
                entries=[choice_ids.get(entry.casefold(), entry) for entry in entries],
            )
        )


def _upgrade_retakes(connection: sa.Connection) -> None:
    for player, lesson, earlier in connection.execute(sa.select(_retakes)).all():
        ids = RELEASED_KEYS.get(lesson, {})
        renamed = {ids.get(key, key): stars for key, stars in earlier.items()}
        row = sa.update(_retakes).filter_by(player_id=player, lesson=lesson)
        connection.execute(row.values(earlier=renamed))
