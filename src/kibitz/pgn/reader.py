"""Splits PGN text that arrives in pieces into games, whose trees are built when first used."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kibitz.board import Board
from kibitz.messages import Message, message_of
from kibitz.pgn.decoding import REPLACEMENT, TextDecoder
from kibitz.pgn.errors import PgnError
from kibitz.pgn.game import Game
from kibitz.pgn.headers import ROSTER, Headers
from kibitz.pgn.layouts import written_result
from kibitz.pgn.rereading import build_tree
from kibitz.pgn.scanner import MAX_NODES, GameScan
from kibitz.pgn.spellings import result_of
from kibitz.pgn.tag_lines import repair_tag

MAX_GAME_LENGTH = 4_000_000

_STANDARD_START = Board()
_SETUP_TAGS = frozenset(["FEN", "Fen", "fen", "Variant", "variant"])
_NEXT_GAME = re.compile(r'(?<=[\r\n])\[Event "|(?:(?<=\n\n)|(?<=\n\r\n)|(?<=\r\r))\[\w+ "')


class GameSize(NamedTuple):
    characters: int
    nodes: int
    """The number of moves in all variations, of comments and of tags."""


class GameReader:
    """Buffers text until it holds a whole game. `line` and `games` count from the file's start."""

    def __init__(self, line: int = 1, games: int = 0, decoder: TextDecoder | None = None) -> None:
        """Given the text's `decoder`, it reports each game in which that had to replace bytes."""
        self.line, self.games, self._decoder = line, games, decoder
        self._text, self._at = "", 0
        self._skipping = False

    @property
    def buffered(self) -> int:
        return len(self._text) - self._at

    def unread_text(self) -> str:
        return self._text[self._at :]

    def feed(self, text: str) -> None:
        self._text, self._at = self.unread_text() + text, 0

    def next_game(self, final: bool, with_moves: bool = True) -> Game | None:
        """Returns the next game, or None if the buffer has none. `final` means no text follows.

        Without moves, the game's headers are its tags as written, and nothing else may be used.
        """
        if self._skipping and not self._skip_to_next_game():
            return None
        scan = GameScan(self._text, self._at, self.line)
        if not scan.read_tags():
            self._drop_titles()
            return None
        game = _make_game(scan, self.games + 1, with_moves)
        if scan.end - scan.start > MAX_GAME_LENGTH:
            return self._skip_oversized(scan, Message("pgn-game-too-long", most=MAX_GAME_LENGTH))
        if scan.hit_end and not final and self.buffered < 2 * MAX_GAME_LENGTH:
            return None
        if scan.nodes > MAX_NODES:
            return self._skip_oversized(scan, Message("pgn-game-too-large", most=MAX_NODES))
        if self._decoder and self._decoder.has_replaced:
            self._report_replacement(game, scan, str(self._decoder.encoding))
        self._at, self.line = scan.end, scan.end_line
        self.games += 1
        return game

    def _report_replacement(self, game: Game, scan: GameScan, encoding: str) -> None:
        if (place := self._text.find(REPLACEMENT, scan.start, scan.end)) >= 0:
            self._drop(place)
            fault = Message("pgn-undecodable", encoding=encoding)
            game._errors.append(PgnError(game._number, self.line, fault))

    def _drop_titles(self) -> None:
        """Drops text in which no game begins, so that the buffer cannot grow without limit."""
        if self.buffered > MAX_GAME_LENGTH:
            self._drop(_last_line_start(self._text, self._at) or len(self._text))

    def _skip_oversized(self, scan: GameScan, why: Message) -> Game:
        """Moves past a game that is too large, and returns it with its tags and no moves."""
        self.games += 1
        self._at, self.line, self._skipping = scan.end, scan.end_line, scan.hit_end
        game = Game(scan.tags)
        game._number, game._line = self.games, scan.line
        game._skipped_size = scan.end - scan.start, scan.nodes
        game.errors.append(PgnError(self.games, scan.line, why))
        return game

    def _skip_to_next_game(self) -> bool:
        found = _NEXT_GAME.search(self._text, self._at)
        self._drop(found.start() if found else max(self._at, len(self._text) - 100))
        self._skipping = found is None
        return found is not None

    def _drop(self, end: int) -> None:
        count, at = self._text.count, self._at
        self.line += count("\n", at, end) + count("\r", at, end) - count("\r\n", at, end + 1)
        self._at = end


def _last_line_start(text: str, after: int) -> int:
    return max(text.rfind("\n", after), text.rfind("\r", after, len(text) - 1)) + 1


def read_pieces(pieces: Iterator[str], decoder: TextDecoder | None = None) -> Iterator[Game]:
    """Yields the games of a text, wherever it has been cut into pieces."""
    reader = GameReader(decoder=decoder)
    gathered: list[str] = []
    size = 0
    for piece in pieces:
        gathered.append(piece)
        size += len(piece)
        # An unfinished game is read again only when the text has doubled, to keep that linear.
        if size >= reader.buffered:
            reader.feed("".join(gathered))
            gathered, size = [], 0
            while game := reader.next_game(False):
                yield game
    reader.feed("".join(gathered))
    while game := reader.next_game(True):
        yield game


def size_of(game: Game) -> GameSize:
    """Returns the size of a game that has just been read. Its tree must not have been built."""
    if game._unparsed is None:
        return GameSize(*game._skipped_size)
    scan = game._unparsed[0]
    return GameSize(scan.end - scan.start, scan.nodes)


def stopped_at(game: Game) -> str | None:
    """Returns the bad move that cut the main line short, UNREAD for another cause, or None."""
    return game._stopped_at if game.errors else None


def _make_game(scan: GameScan, number: int, with_moves: bool) -> Game:
    game = Game.__new__(Game)
    game._number, game._line = number, scan.line
    game._errors = _repair_tags(scan, number) if scan.damaged_lines else []
    game.headers = Headers(ROSTER if with_moves else ())
    game.headers.update(scan.tags)
    first = _first_board(game, scan) if with_moves else None
    scan.read_moves(first)
    if first is not None:
        game._unparsed = scan, first, build_tree
    else:
        game.variations, game.comments, game.nags = [], [], set()
    if with_moves and scan.result != game.headers["Result"]:
        _reconcile_results(game, scan)
    return game


def _repair_tags(scan: GameScan, number: int) -> list[PgnError]:
    return [
        PgnError(number, line, repair_tag(text, scan.tags)) for line, text in scan.damaged_lines
    ]


def _first_board(game: Game, scan: GameScan) -> Board | None:
    if _SETUP_TAGS.isdisjoint(scan.tags):
        game._start = (None, None), _STANDARD_START
        return _STANDARD_START
    try:
        return game._first_board()
    except ValueError as error:
        game._errors.append(PgnError(game._number, scan.line, message_of(error)))
        return None


def _reconcile_results(game: Game, scan: GameScan) -> None:
    """Sets the Result tag from itself and the result after the moves. In a conflict it stands."""
    written = game.headers["Result"]
    tagged, marked = result_of(written), scan.result or _written_result(scan) or "*"
    if tagged == "*" or not written.strip("? "):
        tagged = marked
    elif tagged and marked not in ("*", tagged):
        fault = Message("pgn-results-disagree", after_moves=marked, in_tag=tagged)
        game._errors.append(PgnError(game._number, scan.end_line, fault))
    game.headers["Result"] = tagged or (written if marked == "*" else marked)


def _written_result(scan: GameScan) -> str | None:
    """Only a game that is not plain SAN can have its result in words."""
    return written_result(scan.movetext) if scan.moves is None else None
