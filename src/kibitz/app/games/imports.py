"""Imports the games of a PGN file into a player's list, within limits on size and faults."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial

from kibitz import pgn
from kibitz.app.errors import BadImportError, NoSuchGameError, NotAllowedError, StoreError
from kibitz.app.games import records
from kibitz.app.games.imported_game import imported_game
from kibitz.app.games.service import GameService, NewGame, new_id
from kibitz.messages import Message
from kibitz.pgn.errors import with_place
from kibitz.pgn.files import read_members
from kibitz.pgn.game import free_tree
from kibitz.pgn.reader import size_of, stopped_at
from kibitz.pgn.validation import error_at
from kibitz.store.imports import BATCH_GAMES, ImportCancelledError, ImportJob, PastImport

MAX_BYTES = 20_000_000
MAX_GAMES = 10_000
MAX_NODES = 4_000_000  # 20 MB of real games hold fewer, even without comments.
MAX_FAULTS = 25_000
# Only one game's tree is in memory at a time, so these two bound an import's memory.
MAX_GAME_NODES = 50_000
MAX_GAME_LENGTH = 1_000_000
MAX_PLIES = 17_697  # The longest game that the Laws allow.
LISTED_PROBLEMS = 20
CANCELLED = Message("import-was-cancelled")
_BATCH_CHARACTERS = 250_000


@dataclass
class ImportResult:
    id: str
    added: list[str] = field(default_factory=list)
    """The ids of the new games."""
    known: int = 0
    """The number of games that the player already had."""
    skipped: int = 0
    """The number of games of which no move could be read."""
    problems: list[pgn.PgnError] = field(default_factory=list)
    """The first LISTED_PROBLEMS faults in the file."""
    problem_count: int = 0
    encoding: str | None = None
    """The older encoding that was found, if the file did not turn out to be in Unicode."""


def import_games(
    games: GameService,
    player: str,
    data: bytes,
    import_id: str | None = None,
    is_cancelled: Callable[[], bool] = lambda: False,
    encoding: str | None = None,
) -> ImportResult:
    """Stores every game of a file that can be read. After an error, it keeps none.

    Raises BadImportError if the file is refused, and NotAllowedError if the import is cancelled.
    """
    store, job = games.store.imports, ImportJob(player, import_id or new_id(), games.utc_now())
    result = ImportResult(job.id)
    read = partial(_read, data, encoding, is_cancelled, result)
    try:
        _check_size(read())
        store.begin(job)
        try:
            for batch in _batches(_new_games(games, player, read(), result)):
                added = store.add(job, batch, before=len(result.added))
                result.added += added
                result.known += len(batch) - len(added)
            store.finish(job)
        except BaseException:
            with suppress(StoreError):  # The games stay hidden, and the next import deletes them.
                store.discard(job)
            raise
    except ImportCancelledError:
        raise NotAllowedError(CANCELLED) from None
    return result


def undo_import(games: GameService, player: str, import_id: str) -> None:
    """Deletes the games that an import added, and cancels it if it has not finished or begun."""
    games.store.imports.undo(ImportJob(player, import_id, games.utc_now()))


def past_imports(
    games: GameService, player: str, offset: int = 0, limit: int = 20
) -> tuple[list[PastImport], int]:
    """Returns a page of the imports that can be undone, the latest first, and their total."""
    return games.store.imports.page(player, offset, limit)


def _read(
    data: bytes, encoding: str | None, is_cancelled: Callable[[], bool], result: ImportResult
) -> Iterator[pgn.Game]:
    """Yields the file's games. Each one's tree is freed when the next is asked for."""

    def note(found: str) -> None:
        result.encoding = found

    try:
        for _, member in read_members(io.BytesIO(data), encoding, MAX_BYTES, note):
            for record in member:
                if is_cancelled():
                    raise ImportCancelledError
                try:
                    yield record
                finally:
                    free_tree(record)
    except pgn.UnreadableFileError as error:
        raise BadImportError(error.message) from error


def _check_size(file: Iterator[pgn.Game]) -> None:
    """Raises BadImportError if the file is empty or too large. It builds no tree, so is quick."""
    count = nodes = 0
    for count, record in enumerate(file, start=1):
        size = size_of(record)
        nodes += size.nodes
        if size.nodes > MAX_GAME_NODES or size.characters > MAX_GAME_LENGTH:
            fault = Message("import-game-too-large", nodes=MAX_GAME_NODES, length=MAX_GAME_LENGTH)
            raise BadImportError(with_place(error_at(record, fault)))
        if count > MAX_GAMES:
            raise BadImportError(Message("import-too-many-games", most=MAX_GAMES))
        if nodes > MAX_NODES:
            raise BadImportError(Message("import-too-many-nodes", most=MAX_NODES))
    if not count:
        raise BadImportError(Message("import-no-game"))


def _new_games(
    games: GameService, player: str, file: Iterator[pgn.Game], result: ImportResult
) -> Iterator[NewGame]:
    """Yields the games to store, and counts the other games and all faults into the result."""
    duplicates = _DuplicateFinder(games, player)
    for record in file:
        problems, moves = list(record.errors), record.mainline_moves()
        if len(moves) > MAX_PLIES:
            problems.append(error_at(record, Message("import-game-too-long")))
        _count_problems(problems, result)
        if len(moves) > MAX_PLIES or (problems and not moves):
            result.skipped += 1
        elif duplicates.is_duplicate(record):
            result.known += 1
        else:
            records.tag_if_cut_short(record)
            yield imported_game(player, record)


def _count_problems(problems: list[pgn.PgnError], result: ImportResult) -> None:
    result.problems += problems[: LISTED_PROBLEMS - len(result.problems)]
    result.problem_count += len(problems)
    if result.problem_count > MAX_FAULTS:
        first = with_place(result.problems[0])
        raise BadImportError(Message("import-too-many-faults", most=MAX_FAULTS, first=first))


def _batches(games: Iterator[NewGame]) -> Iterator[list[NewGame]]:
    batch, characters = [], 0
    for game in games:
        batch.append(game)
        characters += len(game.state.record or "")
        if len(batch) == BATCH_GAMES or characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


class _DuplicateFinder:
    """Recognises the copies of a player's games that the stored fingerprints would miss."""

    def __init__(self, games: GameService, player: str) -> None:
        self._games, self._player = games, player
        self._played_fingerprints: set[str] = set()

    def is_duplicate(self, record: pgn.Game) -> bool:
        if records.SOURCE_TAG in record.headers:
            return records.source_of(record) in self._source_names
        if stopped_at(record):
            # The first release stored such a game without the tag that says where it stops.
            stored = self._first_release_fingerprints
            return bool(stored) and records.fingerprint(record) in stored
        return record.headers["Site"] == records.SITE and self._is_old_download(record)

    def _is_old_download(self, record: pgn.Game) -> bool:
        """Compares a download without a source tag to the games that ended in its position."""
        for game_id in self._ids_by_position.pop(record.end().board().fen(), ()):
            with suppress(NoSuchGameError):
                game = self._games.get(game_id)
                self._played_fingerprints.add(records.first_release_fingerprint(game))
        return records.fingerprint(record) in self._played_fingerprints

    @cached_property
    def _source_names(self) -> set[str]:
        return {records.game_id_hash(game_id) for game_id, _ in self._listed}

    @cached_property
    def _ids_by_position(self) -> dict[str | None, list[str]]:
        ids = defaultdict(list)
        for game_id, fen in self._listed:
            ids[fen].append(game_id)
        return ids

    @cached_property
    def _listed(self) -> list[tuple[str, str | None]]:
        return self._games.store.imports.listed_games(self._player)

    @cached_property
    def _first_release_fingerprints(self) -> set[str]:
        return self._games.store.imports.first_release_fingerprints(self._player)
