"""Builds the objects of `schemas` that many routes share, with text in the request's language."""

import threading
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from typing import NamedTuple, Protocol, cast

from cachetools import LRUCache, cached

from kibitz.app import steps
from kibitz.app.games import labels
from kibitz.app.games.odds import odds_of
from kibitz.app.games.service import GameRow
from kibitz.board import Board
from kibitz.messages import Message, current_language, translate
from kibitz.play.policy import POLICIES
from kibitz.reasons.explanation import Arrow
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import BLACK, WHITE, Color, PieceType, Square
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.rules.squares import SQUARE_NAMES
from kibitz.server import schemas

_PIECE_NAMES: tuple[schemas.PieceName | None, ...] = (
    None, "pawn", "knight", "bishop", "rook", "queen", "king",
)  # fmt: skip
_POLICIES = {kind: schemas.Policy(**asdict(policy)) for kind, policy in POLICIES.items()}


class Explained(Protocol):
    """A message with the squares and arrows that illustrate it."""

    @property
    def message(self) -> Message: ...
    @property
    def squares(self) -> Sequence[Square]: ...
    @property
    def arrows(self) -> Sequence[Arrow]: ...


def side_name(color: Color) -> schemas.Side:
    return "white" if color == WHITE else "black"


def optional_side_name(color: Color | None) -> schemas.Side | None:
    return None if color is None else side_name(color)


def piece_name(piece_type: PieceType | None) -> schemas.PieceName | None:
    return _PIECE_NAMES[piece_type or 0]


def optional_text(message: Message | None) -> str | None:
    return None if message is None else translate(message)


def present_explanation(explained: Explained) -> schemas.Explanation:
    return schemas.Explanation(
        text=translate(explained.message),
        squares=[SQUARE_NAMES[square] for square in explained.squares],
        arrows=[(SQUARE_NAMES[tail], SQUARE_NAMES[head]) for tail, head in explained.arrows],
    )


def present_refusal(refusal: Refusal) -> schemas.RefusedMove:
    return schemas.RefusedMove(
        refusal=schemas.Refusal(
            **dict(present_explanation(refusal)),
            reason=refusal.reason,
            article=refusal.article,
            lesson=refusal.lesson,
        )
    )


def present_hints(piece: Explained, move: Explained) -> schemas.Hints:
    return schemas.Hints(piece=present_explanation(piece), move=present_explanation(move))


def present_frame(board: Board) -> schemas.Frame:
    check = steps.king_in_check(board)
    return schemas.Frame(fen=board.fen(), check=None if check is None else SQUARE_NAMES[check])


def present_legal_move(board: Board, move: Move) -> schemas.LegalMove:
    step = steps.step(board, move)
    return schemas.LegalMove(*_step_fields(step), _square_names(*step.drops))


def present_played_move(played: steps.Played, comment: str | None = None) -> schemas.PlayedMove:
    return schemas.PlayedMove(
        *_step_fields(played.step),
        number=played.number,
        side=side_name(played.side),
        words=translate(played.description),
        words_without_mate=optional_text(played.description_without_mate),
        note=optional_text(played.special_note),
        comment=comment or None,
    )


def present_summary(row: GameRow, player: str) -> schemas.GameSummary:
    settings, fixed = row.settings, _fixed_labels(row)
    return schemas.GameSummary(
        id=row.id,
        opponent=settings.opponent,
        policy=_POLICIES[settings.opponent],
        level=settings.level,
        computer=optional_side_name(settings.computer),
        character=settings.character,
        odds=fixed.odds,
        caption=fixed.caption,
        occasion=settings.occasion,
        time_control=fixed.time_control,
        time_in_words=fixed.time_in_words,
        seats=[side_name(side) for side in row.seats_of(player)],
        free_seat=optional_side_name(row.free_seat),
        chess960=settings.chess960,
        white=fixed.white,
        black=fixed.black,
        unnamed=fixed.unnamed,
        fen=row.fen,
        turn=side_name(row.turn),
        ply=row.ply,
        result=cast(schemas.Result, labels.result(row)),
        over=row.ended is not None,
        status=translate(labels.status(row)),
        updated_at=row.updated_at,
    )


def present_game_list(player: str, rows: Sequence[GameRow], total: int) -> schemas.GameList:
    return schemas.GameList(games=[present_summary(row, player) for row in rows], total=total)


class _FixedLabels(NamedTuple):
    """The labels of a game that no move changes, rendered once because every move sends them."""

    caption: str
    odds: str | None
    time_control: str | None
    time_in_words: str
    white: str
    black: str
    unnamed: list[schemas.Side]


@cached(
    LRUCache(4096),
    key=lambda row: (current_language.get(), row.settings, *row.nicknames.values()),
    lock=threading.Lock(),
)
def _fixed_labels(row: GameRow) -> _FixedLabels:
    names = {side: labels.name(row, side) for side in (WHITE, BLACK)}
    odds = odds_of(row.settings.fen)
    return _FixedLabels(
        odds=translate(odds.message) if odds else None,
        caption=translate(labels.caption(row)),
        time_control=labels.time_control(row.settings),
        time_in_words=translate(labels.time_in_words(row.settings)),
        white=translate(names[WHITE]),
        black=translate(names[BLACK]),
        unnamed=[side_name(side) for side, name in names.items() if name == side_arg(side)],
    )


@cache
def _square_names(*squares: Square) -> tuple[str, ...]:
    """Legal moves share these tuples, which halves the objects that the garbage collector scans."""
    return tuple(SQUARE_NAMES[square] for square in squares)


def _step_fields(
    step: steps.Step,
) -> tuple[str, str, str, str, schemas.PieceName | None, schemas.PieceName | None, str, str | None]:
    """Returns the fields of `schemas.Step`, in their order."""
    move = step.move
    return (
        move.uci(),
        step.san,
        SQUARE_NAMES[move.from_square],
        SQUARE_NAMES[step.landing],
        _PIECE_NAMES[move.promotion or 0],
        _PIECE_NAMES[step.captured or 0],
        step.fen,
        None if step.check is None else SQUARE_NAMES[step.check],
    )
