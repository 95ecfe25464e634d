"""Brings the games of a PGN file into a player's list, one at a time and within one budget."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from kibitz import pgn
from kibitz.app import keywords
from kibitz.app.errors import BadImportError, NoSuchGameError, NotAllowedError, StoreError
from kibitz.app.games import labels, records
from kibitz.app.games.service import GameService, NewGame, new_id
from kibitz.board import Board
from kibitz.pgn.files import read_parts
from kibitz.pgn.game import fault_in, release, size_of, stopped_at
from kibitz.play.events import Ended, Event, GameSettings, Imported
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind, find_ending
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.outcome import score
from kibitz.store.imports import BATCH, Import, ImportCancelledError

MAX_BYTES = 20_000_000
MAX_GAMES = 10_000
MAX_NODES = 4_000_000  # 20 MB of real games hold fewer, even without comments.
MAX_FAULTS = 25_000
# Only one game's tree is in memory at a time, so these two bound an import's memory.
MAX_GAME_NODES = 50_000
MAX_GAME_LENGTH = 1_000_000
MAX_PLIES = 17_697  # The longest game that the Laws allow.
LISTED_PROBLEMS = 20
_BATCH_LENGTH = 250_000
_SEARCHED = (
    "Event", "Site", "Date", "Opening", "ECO", "Result", "Annotator", "StudyName", "ChapterName",
)  # fmt: skip
_RECORDED = {
    "1-0": Ended(EndingKind.RECORDED_WIN, WHITE),
    "0-1": Ended(EndingKind.RECORDED_WIN, BLACK),
    "1/2-1/2": Ended(EndingKind.RECORDED_DRAW, None),
}
_NO_GAME = "No game was found. A game in PGN looks like this: 1. e4 e5 2. Nf3"
_TOO_MANY_GAMES = "One import may hold {most:,} games. Split the file."
_TOO_MANY_NODES = "One import may hold {most:,} moves, comments and tags. Split the file."
_TOO_MANY_FAULTS = (
    'This file has over {most:,} faults, so nothing was imported. "kibitz check" lists them. '
    "The first is this. {first}"
)
_GAME_TOO_LARGE = (
    "This game is too large, so nothing was imported. With its variations, a game may hold "
    "{nodes:,} moves and comments, in {length:,} characters. Split it, or leave it out."
)
_TOO_LONG = "This game is longer than the Laws allow any game to be, and was skipped."
CANCELLED = "The import was cancelled, and nothing of it was kept."


@dataclass
class Report:
    id: str
    added: list[str] = field(default_factory=list)
    known: int = 0
    """Games that the player already had."""
    skipped: int = 0
    """Games of which no move could be read."""
    problems: list[pgn.PgnError] = field(default_factory=list)
    """The first few."""
    problem_count: int = 0


def import_games(
    games: GameService,
    player: str,
    data: bytes,
    import_id: str | None = None,
    is_cancelled: Callable[[], bool] = lambda: False,
) -> Report:
    """Stores every game that can be read, or after an error none.

    Raises BadImportError for a file that is refused, and NotNowError once it is cancelled.
    """
    job = Import(player, import_id or new_id(), games.utc_now())
    report = Report(job.id)
    try:
        _check_size(_read(data, is_cancelled))
        games.store.imports.begin(job)
        try:
            for batch in _batches(_new_games(games, player, _read(data, is_cancelled), report)):
                added = games.store.imports.add(job, batch, before=len(report.added))
                report.added += added
                report.known += len(batch) - len(added)
            games.store.imports.finish(job)
        except BaseException:
            with suppress(StoreError):  # The games stay hidden, and the next import deletes them.
                games.store.imports.discard(job)
            raise
    except ImportCancelledError:
        raise NotAllowedError(CANCELLED) from None
    return report


def undo_import(games: GameService, player: str, import_id: str) -> None:
    """Deletes the games that an import added. If it has not finished, it never will."""
    games.store.imports.undo(Import(player, import_id, games.utc_now()))


def _read(data: bytes, is_cancelled: Callable[[], bool]) -> Iterator[pgn.Game]:
    try:
        for _, part in read_parts(io.BytesIO(data), most_bytes=MAX_BYTES):
            for record in part:
                if is_cancelled():
                    raise ImportCancelledError
                try:
                    yield record
                finally:
                    release(record)
    except pgn.UnreadableFileError as error:
        raise BadImportError(str(error)) from error


def _check_size(file: Iterator[pgn.Game]) -> None:
    """A first pass that builds no tree, so that a file past a limit is refused quickly."""
    count = nodes = 0
    for count, record in enumerate(file, start=1):
        size = size_of(record)
        nodes += size.nodes
        if size.nodes > MAX_GAME_NODES or size.characters > MAX_GAME_LENGTH:
            text = _GAME_TOO_LARGE.format(nodes=MAX_GAME_NODES, length=MAX_GAME_LENGTH)
            raise BadImportError(str(fault_in(record, text)))
        if count > MAX_GAMES:
            raise BadImportError(_TOO_MANY_GAMES.format(most=MAX_GAMES))
        if nodes > MAX_NODES:
            raise BadImportError(_TOO_MANY_NODES.format(most=MAX_NODES))
    if not count:
        raise BadImportError(_NO_GAME)


def _new_games(
    games: GameService, player: str, file: Iterator[pgn.Game], report: Report
) -> Iterator[NewGame]:
    """Counts the games that are not yielded, and all faults, into the report."""
    own = _OwnGames(games, player)
    for record in file:
        problems, moves = list(record.errors), record.mainline_moves()
        if len(moves) > MAX_PLIES:
            problems.append(fault_in(record, _TOO_LONG))
        _count_problems(problems, report)
        if len(moves) > MAX_PLIES or (problems and not moves):
            report.skipped += 1
        elif own.has_original_of(record):
            report.known += 1
        else:
            _note_cut(record)
            yield _new_game(player, record)


def _count_problems(problems: list[pgn.PgnError], report: Report) -> None:
    report.problems += problems[: LISTED_PROBLEMS - len(report.problems)]
    report.problem_count += len(problems)
    if report.problem_count > MAX_FAULTS:
        raise BadImportError(_TOO_MANY_FAULTS.format(most=MAX_FAULTS, first=report.problems[0]))


def _batches(games: Iterator[NewGame]) -> Iterator[list[NewGame]]:
    batch, length = [], 0
    for game in games:
        batch.append(game)
        length += len(game.state.record or "")
        if len(batch) == BATCH or length > _BATCH_LENGTH:
            yield batch
            batch, length = [], 0
    if batch:
        yield batch


class _OwnGames:
    """Recognises copies of a player's games that the stored fingerprints would miss."""

    def __init__(self, games: GameService, player: str) -> None:
        self._games, self._player = games, player
        self._played: set[str] = set()

    def has_original_of(self, record: pgn.Game) -> bool:
        if records.SOURCE in record.headers:
            return records.source_of(record) in self._source_names
        if stopped_at(record):
            # The first release stored such a game without the tag that says where it stops.
            old = self._first_release
            return bool(old) and records.fingerprint(record) in old
        return record.headers["Site"] == records.SITE and self._was_played(record)

    def _was_played(self, record: pgn.Game) -> bool:
        """The first release's downloads name no source, so games that ended alike are compared."""
        for game_id in self._by_position.pop(record.end().board().fen(), ()):
            with suppress(NoSuchGameError), records.opened(self._games.get(game_id)) as played:
                self._played.add(records.fingerprint(played))
        return records.fingerprint(record) in self._played

    @cached_property
    def _source_names(self) -> set[str]:
        return {records.source_name(game_id) for game_id, _ in self._listed}

    @cached_property
    def _by_position(self) -> dict[str | None, list[str]]:
        ids = defaultdict(list)
        for game_id, fen in self._listed:
            ids[fen].append(game_id)
        return ids

    @cached_property
    def _listed(self) -> list[tuple[str, str | None]]:
        return self._games.store.imports.listed_games(self._player)

    @cached_property
    def _first_release(self) -> set[str]:
        return self._games.store.imports.first_release_fingerprints(self._player)


def _note_cut(record: pgn.Game) -> None:
    """Only the tag is stored. Each download adds the sentence, so here it is taken out again."""
    if why := records.why_cut_short(record):
        end = record.end()
        end.comments = [said for said in end.comments if said.split() != why.split()]
    if word := stopped_at(record):
        record.headers[records.CUT_SHORT] = word


def _new_game(player: str, record: pgn.Game) -> NewGame:
    board, text = record.board(), str(record)
    settings = _terms(record.headers, board)
    moves = list(takewhile(bool, record.mainline_moves()))  # A null move is no move in a game.
    for move in moves:
        board.push(move)
    events: list[Event] = [Imported(text, " ".join(map(str, moves)))]
    events.append(_ending(board, record.headers["Result"]))
    searched = (labels.tag(record.headers, name) or "" for name in _SEARCHED)
    return NewGame(
        new_id(),
        {WHITE: player, BLACK: player},
        events,
        GameState.start(settings).after(events),
        keywords.of_game(settings, *searched),
        records.fingerprint(record, text),
    )


def _terms(tags: pgn.Headers, first: Board) -> GameSettings:
    title, occasion = labels.title_and_occasion(tags)
    return GameSettings(
        opponent="imported",
        fen=first.fen(en_passant="xfen"),
        chess960=first.chess960,
        white_name=labels.tag(tags, "White"),
        black_name=labels.tag(tags, "Black"),
        occasion=occasion,
        title=title,
    )


def _ending(board: Board, result: str) -> Ended:
    """The record's result stands, and the board explains it if they agree."""
    found = find_ending(board)
    if found and (result not in _RECORDED or score(found[1]) == result):
        return Ended(*found)
    return _RECORDED.get(result, Ended(EndingKind.NO_RESULT, None))
