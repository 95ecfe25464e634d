"""Finds the games in text that arrives piece by piece."""

import re
from collections.abc import Iterator

from kibitz.board import Board
from kibitz.pgn.errors import PgnError
from kibitz.pgn.game import Game, Size
from kibitz.pgn.headers import ROSTER, Headers
from kibitz.pgn.signs import result_of
from kibitz.pgn.skim import MAX_NODES, Skim
from kibitz.pgn.tags import mend

MAX_GAME_LENGTH = 4_000_000

_USUAL_START = Board()
_SET_UP_BY = frozenset(["FEN", "Fen", "fen", "Variant", "variant"])
_NEXT_GAME = re.compile(r'(?<=[\r\n])\[Event "|(?:(?<=\n\n)|(?<=\n\r\n)|(?<=\r\r))\[\w+ "')
_TOO_LONG = f"A game may be {MAX_GAME_LENGTH:,} characters long. This one was skipped."
_TOO_MANY = f"A game may hold {MAX_NODES:,} moves, comments and tags. This one was skipped."


class Reader:
    """Holds the text that has come and is not yet read. `line` and `games` count from the start."""

    def __init__(self, line: int = 1, games: int = 0) -> None:
        self.line, self.games = line, games
        self._text, self._at = "", 0
        self._skipping = False

    @property
    def waiting(self) -> int:
        return len(self._text) - self._at

    def rest(self) -> str:
        return self._text[self._at :]

    def feed(self, text: str) -> None:
        self._text, self._at = self.rest() + text, 0

    def take(self, final: bool, with_moves: bool = True) -> Game | None:
        """The next game. None if there is none or, unless the text is `final`, none yet.

        Without moves, its headers are the tags as they stand, and nothing else may be used.
        """
        if self._skipping and not self._skip_to_next_game():
            return None
        skim = Skim(self._text, self._at, self.line)
        if not skim.read_tags():
            self._pass_over_titles()
            return None
        game = _game(skim, self.games + 1, with_moves)
        if skim.end - skim.start > MAX_GAME_LENGTH:
            return self._refuse(skim, _TOO_LONG)
        if skim.ran_out and not final and self.waiting < 2 * MAX_GAME_LENGTH:
            return None
        if skim.nodes > MAX_NODES:
            return self._refuse(skim, _TOO_MANY)
        self._at, self.line = skim.end, skim.end_line
        self.games += 1
        return game

    def _pass_over_titles(self) -> None:
        """Text without games must not pile up."""
        if self.waiting > MAX_GAME_LENGTH:
            self._drop(_last_line_start(self._text, self._at) or len(self._text))

    def _refuse(self, skim: Skim, why: str) -> Game:
        self.games += 1
        self._at, self.line, self._skipping = skim.end, skim.end_line, skim.ran_out
        game = Game(skim.tags)
        game._number, game._line = self.games, skim.line
        game._skipped_size = Size(skim.end - skim.start, skim.nodes)
        game.errors.append(PgnError(self.games, skim.line, why))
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


def games_in(pieces: Iterator[str]) -> Iterator[Game]:
    reader = Reader()
    gathered: list[str] = []
    size = 0
    for piece in pieces:
        gathered.append(piece)
        size += len(piece)
        # An unfinished game is read again only when the text has doubled, to keep that linear.
        if size >= reader.waiting:
            reader.feed("".join(gathered))
            gathered, size = [], 0
            while game := reader.take(False):
                yield game
    reader.feed("".join(gathered))
    while game := reader.take(True):
        yield game


def _game(skim: Skim, number: int, with_moves: bool) -> Game:
    game = Game.__new__(Game)
    game._number, game._line = number, skim.line
    game._errors = _mend_tags(skim, number) if skim.damaged else []
    game.headers = Headers(ROSTER if with_moves else ())
    game.headers.update(skim.tags)
    first = _first_board(game, skim) if with_moves else None
    skim.read_moves(first)
    if first is not None:
        game._unread = skim, first
    else:
        game.variations, game.comments, game.nags = [], [], set()
    if with_moves and skim.result != game.headers["Result"]:
        _settle_result(game, skim)
    return game


def _mend_tags(skim: Skim, number: int) -> list[PgnError]:
    return [PgnError(number, line, mend(text, skim.tags)) for line, text in skim.damaged]


def _first_board(game: Game, skim: Skim) -> Board | None:
    if _SET_UP_BY.isdisjoint(skim.tags):
        game._start = (None, None), _USUAL_START
        return _USUAL_START
    try:
        return game._first_board()
    except ValueError as error:
        game._errors.append(PgnError(game._number, skim.line, str(error)))
        return None


def _settle_result(game: Game, skim: Skim) -> None:
    written = game.headers["Result"]
    tagged, marked = result_of(written), skim.result or "*"
    if tagged == "*" or not written.strip("? "):
        tagged = marked
    elif tagged and marked not in ("*", tagged):
        text = f"The moves end with {marked}, but the Result tag says {tagged}."
        game._errors.append(PgnError(game._number, skim.end_line, text))
    game.headers["Result"] = tagged or (written if marked == "*" else marked)
