"""Scans one game quickly for its end, its tags and, if it is in plain SAN, its main line.

Anything unusual is only flagged here. `rereading` parses the moves again, and reports faults.
"""

import cython

from kibitz.pgn.spellings import RESULTS
from kibitz.pgn.tag_lines import (
    WRAPPER,
    LineKind,
    classify_line,
    has_move,
    is_caption,
    opens_game,
    preamble_length,
    unescape,
)

if not cython.compiled:
    from kibitz.pgn import constants as kinds
    from kibitz.pgn.tokenizer import Tokenizer
    from kibitz.rules.core import BoardCore
    from kibitz.rules.move import Move, shared_move
    from kibitz.rules.position import Position, copy_of
    from kibitz.rules.san import read_san

    _LINE_LOOKAHEAD = 400
    _BATCH = 64
    _MAX_NODES = 200_000
    _MAX_DAMAGED_LINES = 100

MAX_NODES = _MAX_NODES
_NO_TOKENS = Tokenizer("", 0, 0)


class GameScan:
    """The first pass over one game. Call `read_tags`, and then `read_moves`.

    If `hit_end` is set, more text could change the outcome. If `is_plain` is set, the movetext
    has no variation and no fault, so that no tree is needed to know its errors.

    `nodes` counts the moves, comments and tags, each of which takes memory in a game's tree.
    Those past MAX_NODES are only counted, since such a game will be skipped.
    """

    def __cinit__(self, *_arguments: object) -> None:
        self._tokens = _NO_TOKENS  # Compiled, this runs even if __init__ is skipped.

    def __init__(self, text: str, at: int, line: int) -> None:
        self._tokens = Tokenizer(text, at, line)
        self.start = self.end = at
        self.line = self.end_line = self.movetext_line = line
        self.nodes = 0
        self.tags: dict[str, str] = {}
        self.damaged_lines: list[tuple[int, str]] = []
        self.comments: list[str] = []  # Those that come before the movetext proper.
        self.movetext = ""
        self.result: str | None = None
        self.moves: list[Move] | None = None  # None if the main line is not plain SAN.
        self.is_plain = True
        self.hit_end = False
        self._begun = False
        self._pending = 0
        if not cython.compiled:
            self._codes = [0] * _BATCH

    def read_tags(self) -> bool:
        """Skips titles, reads the tags and stops at the movetext. Returns whether a game begins."""
        tokens = self._tokens
        kind = tokens.advance()
        while self._read_header_token(kind):
            self._consume()
            if not self._begun and not self.comments:
                self.start, self.line = self.end, self.end_line
            kind = tokens.advance()
        if kind != kinds.END:
            self._begin()
        tokens.go_to(tokens.start, tokens.line)
        self.hit_end = tokens.hit_end
        return self._begun

    def read_moves(self, board: BoardCore | None) -> None:
        """Finds the end of the game and, if given its first position, plays its main line."""
        tokens = self._tokens
        start, self.movetext_line = tokens.start, tokens.line
        self.moves = None if board is None else []
        if board is None:
            self._read_movetext(Position(), False)
        else:
            self._read_movetext(copy_of(board._position), board._chess960)
            self._flush_moves(board._chess960)
        self.hit_end = tokens.hit_end
        if self.tags.get("Result", "*") not in RESULTS:  # The last move may be a forfeit's sign.
            self.moves, self.is_plain = None, False
        if self.result is not None:
            self._read_after_result()
        self.movetext = tokens.text[start : self.end]
        # A game keeps its scan, which must not keep the text of other games alive.
        self._tokens = _NO_TOKENS

    def _consume(self) -> None:
        """Makes the current token the last of the game so far."""
        self.end, self.end_line = self._tokens.end, self._tokens.end_line

    def _count_node(self) -> bool:
        """Counts a move, a comment or a tag, and returns whether there is room to keep it."""
        self.nodes += 1
        return self.nodes <= _MAX_NODES

    def _add_damaged_line(self) -> None:
        if len(self.damaged_lines) < _MAX_DAMAGED_LINES:
            self.damaged_lines.append((self._tokens.line, self._tokens.word()))

    def _begin(self) -> None:
        if not self._begun:
            self._begun = True
            self.line = self._tokens.line
            self.start = self.start if self.comments else self._tokens.start

    def _read_header_token(self, kind: int) -> bool:
        """Reads a tag, a comment or a title. Returns False at a token that comes after those."""
        tokens = self._tokens
        if kind == kinds.TAG:
            return self._add_tag(tokens.tag_name(), tokens.tag_value())
        if kind == kinds.COMMENT:
            if self._count_node():
                self.comments.append(tokens.comment())
            return True
        if kind in (kinds.END, kinds.OPEN_COMMENT):
            return False
        if self._begun and kind == kinds.NUMBER and tokens.text[tokens.end - 1] == ".":
            return False
        return self._skip_line(kind)

    def _begin_tags(self) -> None:
        if not self._begun:
            self.comments.clear()  # Comments above the tags are about the file.
            self.nodes = 0
            self._begin()

    def _add_tag(self, name: str, value: str) -> bool:
        """Adds a tag. Returns False if it begins the next game, so that this one has no moves."""
        self._begin_tags()
        value = unescape(value) if "\\" in value else value
        if name not in self.tags:
            if self._count_node():
                self.tags[name] = value
        elif self._tokens.newlines > 1 or name == next(iter(self.tags)):
            return False
        elif value != self.tags[name]:
            self._add_damaged_line()
        return True

    def _skip_line(self, kind: int) -> bool:
        tokens = self._tokens
        line = tokens.peek_line(_LINE_LOOKAHEAD)
        if length := preamble_length(line, self._begun):
            tokens.go_to(tokens.start + length, tokens.line)
            return True
        line_kind = classify_line(line, self._begun)
        if line_kind is LineKind.MOVES or (
            line_kind is LineKind.HEADING and not self._precedes_a_game()
        ):
            return False
        if kind != kinds.BROKEN_TAG:
            tokens.finish_line()
        if line_kind is LineKind.DAMAGED:
            self._begin_tags()
            self._add_damaged_line()
        return True

    def _precedes_a_game(self) -> bool:
        """Returns whether a game begins right after this line, and goes back to the token."""
        tokens = self._tokens
        start, line = tokens.start, tokens.line
        tokens.finish_line()
        kind = tokens.advance()
        is_first = kind == kinds.NUMBER and tokens.number == 1 and not tokens.has_ellipsis
        tokens.go_to(start, line)
        return is_first or kind == kinds.TAG

    def _read_movetext(self, position: Position, chess960: bool) -> None:
        tokens = self._tokens
        depth = words = 0
        while self.result is None:
            kind = tokens.advance()
            if kind == kinds.WORD:
                if tokens.newlines and words and not depth and self._is_another_game():
                    return
                words += 1
                if self._count_node() and not depth and self.moves is not None:
                    self._play(tokens, position, chess960)
            elif kind == kinds.COMMENT:
                self.nodes += 1
                if tokens.text[tokens.start] == ";":  # People also part moves with semicolons.
                    self.moves, self.is_plain = None, False
                    words = words or 2  # A table's first row, as in 1;e4;e5.
            elif kind == kinds.GLYPH or (
                kind == kinds.NUMBER and _is_expected_number(tokens, position)
            ):
                pass
            elif self._opens_next_game(kind, 0 if depth else words):
                return
            elif kind == kinds.RESULT and not depth:
                self.result = tokens.result()
            else:
                self.is_plain = False
                depth += 1 if kind == kinds.OPEN else -1 if kind == kinds.CLOSE and depth else 0
            self._consume()

    def _opens_next_game(self, kind: int, words: int) -> bool:
        tokens = self._tokens
        if kind == kinds.NUMBER:
            is_first = tokens.number == 1 and not tokens.has_ellipsis
            return is_first and words > 0 and tokens.newlines > (0 if words > 1 else 1)
        if kind == kinds.BROKEN_TAG:
            begins_line = tokens.newlines > 0 and tokens.peek_line(2) != "[%"
            return begins_line or WRAPPER.match(tokens.word()) is not None
        return kind in (kinds.END, kinds.TAG)

    def _is_another_game(self) -> bool:
        """Tells whether a line that begins with a word opens the next game, or is its title."""
        tokens = self._tokens
        if tokens.newlines == 1 and self.tags:  # Such lines are usual, and must stay quick.
            return False
        line = tokens.peek_line(_LINE_LOOKAHEAD)
        if not is_caption(line):
            return opens_game(line)
        is_title = self._precedes_a_game()
        tokens.advance()
        return is_title

    def _play(self, tokens: Tokenizer, position: Position, chess960: bool) -> None:
        code = read_san(position, tokens.text, tokens.start, tokens.end, chess960)
        if code < 0:
            self.moves, self.is_plain = None, False
        else:
            position.make(code)
            self._codes[self._pending] = code
            self._pending += 1
            if self._pending == _BATCH:
                self._flush_moves(chess960)

    def _flush_moves(self, chess960: bool) -> None:
        """Turns the pending codes into moves. In a batch, the processor fetches many at once."""
        pending, self._pending = self._pending, 0
        if self.moves is not None:
            for at in range(pending):
                self.moves.append(shared_move(self._codes[at], chess960))

    def _read_after_result(self) -> None:
        """Takes in the comments up to a blank line, and a variation on the result's own line."""
        tokens = self._tokens
        while (kind := tokens.advance()) == kinds.COMMENT and tokens.newlines < 2:
            self.nodes += 1
            self._consume()
            self.hit_end = tokens.hit_end
        is_play = kind == kinds.OPEN and has_move(tokens.peek_line(_LINE_LOOKAHEAD))
        if (is_play or kind == kinds.RESULT) and not tokens.newlines:
            if is_play:
                tokens.finish_line()
                self.nodes += (tokens.end - tokens.start) >> 1  # The most that the line can hold.
            self._consume()
            self.is_plain = False
        self.hit_end = self.hit_end or (tokens.hit_end and tokens.newlines < 2)


def _is_expected_number(tokens: Tokenizer, position: Position) -> bool:
    """Returns whether a move number is that of the next move, and cannot begin another game."""
    may_open_a_game = tokens.number == 1 and tokens.newlines > 0
    is_due = tokens.number == (position.ply >> 1) + 1
    return is_due and not may_open_a_game and not (tokens.has_ellipsis and position.turn)
