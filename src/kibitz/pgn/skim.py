"""One quick pass over a game: where it ends, its tags and, if it is plain SAN, its main line.

Whatever is unusual is only noticed here. `builder` goes over it again, and finds the words.
"""

import cython

from kibitz.pgn.tags import LineKind, has_move, judge_line, unescape

if not cython.compiled:
    from kibitz.pgn import constants as kinds
    from kibitz.pgn.tokens import Tokens
    from kibitz.rules.core import BoardCore
    from kibitz.rules.move import Move, shared_move
    from kibitz.rules.position import Position, copy_of
    from kibitz.rules.san import read_san

    _LINE_LOOKED_AT = 400
    _BATCH = 64
    _MOST_NODES = 200_000
    _MOST_DAMAGED = 100

MAX_NODES = _MOST_NODES
_NO_TOKENS = Tokens("", 0, 0)


class Skim:
    """Call `read_tags`, then `read_moves`. While `ran_out`, more text could change everything.

    `nodes` counts the moves, comments and tags, each of which takes memory in a game's tree.
    Those past MAX_NODES are only counted, since such a game will be skipped.
    """

    def __cinit__(self, *_arguments: object) -> None:
        self._tokens = _NO_TOKENS  # Compiled, this runs even if __init__ is skipped.

    def __init__(self, text: str, at: int, line: int) -> None:
        self._tokens = Tokens(text, at, line)
        self.start = self.end = at
        self.line = self.end_line = self.movetext_line = line
        self.nodes = 0
        self.tags: dict[str, str] = {}
        self.damaged: list[tuple[int, str]] = []
        self.comments: list[str] = []  # Those that come before the movetext proper.
        self.movetext = ""
        self.result: str | None = None
        self.moves: list[Move] | None = None  # None when the main line needs a closer look.
        self.faultless = True
        self.ran_out = False
        self._begun = False
        self._waiting = 0
        if not cython.compiled:
            self._codes = [0] * _BATCH

    def read_tags(self) -> bool:
        """Passes over titles, and stops before the movetext. False if no game begins."""
        tokens = self._tokens
        kind = tokens.advance()
        while self._belongs_to_head(kind):
            self._keep()
            if not self._begun and not self.comments:
                self.start, self.line = self.end, self.end_line
            kind = tokens.advance()
        if kind != kinds.END:
            self._begin()
        tokens.go_to(tokens.start, tokens.line)
        self.ran_out = tokens.ran_out
        return self._begun

    def read_moves(self, board: BoardCore | None) -> None:
        """Without a board, it only finds the end."""
        tokens = self._tokens
        start, self.movetext_line = tokens.start, tokens.line
        self.moves = None if board is None else []
        if board is None:
            self._read_movetext(Position(), False)
        else:
            self._read_movetext(copy_of(board._position), board._chess960)
            self._list_moves(board._chess960)
        self.ran_out = tokens.ran_out
        if self.result is not None:
            self._read_last_words()
        self.movetext = tokens.text[start : self.end]
        # A game keeps its skim, which must not keep the text of its neighbours.
        self._tokens = _NO_TOKENS

    def _keep(self) -> None:
        self.end, self.end_line = self._tokens.end, self._tokens.end_line

    def _count_node(self) -> bool:
        """Returns whether there is room to keep it."""
        self.nodes += 1
        return self.nodes <= _MOST_NODES

    def _note_damage(self) -> None:
        if len(self.damaged) < _MOST_DAMAGED:
            self.damaged.append((self._tokens.line, self._tokens.word()))

    def _begin(self) -> None:
        if not self._begun:
            self._begun = True
            self.line = self._tokens.line
            self.start = self.start if self.comments else self._tokens.start

    def _belongs_to_head(self, kind: int) -> bool:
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
            self.comments.clear()  # They were about the file.
            self.nodes = 0
            self._begin()

    def _add_tag(self, name: str, value: str) -> bool:
        """False if the tag opens the next game, this one having no moves."""
        self._begin_tags()
        value = unescape(value) if "\\" in value else value
        if name not in self.tags:
            if self._count_node():
                self.tags[name] = value
        elif self._tokens.breaks > 1 or name == next(iter(self.tags)):
            return False
        elif value != self.tags[name]:
            self._note_damage()
        return True

    def _skip_line(self, kind: int) -> bool:
        tokens = self._tokens
        verdict = judge_line(tokens.peek_line(_LINE_LOOKED_AT), self._begun)
        if verdict is LineKind.MOVES or (verdict is LineKind.HEADING and not self._heads_a_game()):
            return False
        if kind != kinds.BROKEN_TAG:
            tokens.finish_line()
        if verdict is LineKind.DAMAGED:
            self._begin_tags()
            self._note_damage()
        return True

    def _heads_a_game(self) -> bool:
        """Whether a game begins right after this line. The tokens stay where they are."""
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
                words += 1
                if self._count_node() and not depth and self.moves is not None:
                    self._play(tokens, position, chess960)
            elif kind == kinds.COMMENT:
                self.nodes += 1
            elif kind == kinds.GLYPH or (kind == kinds.NUMBER and _numbers(tokens, position)):
                pass
            elif self._opens_next_game(kind, 0 if depth else words):
                return
            elif kind == kinds.RESULT and not depth:
                self.result = tokens.result()
            else:
                self.faultless = False
                depth += 1 if kind == kinds.OPEN else -1 if kind == kinds.CLOSE and depth else 0
            self._keep()

    def _opens_next_game(self, kind: int, words: int) -> bool:
        tokens = self._tokens
        if kind == kinds.NUMBER:
            is_first = tokens.number == 1 and not tokens.has_ellipsis
            return is_first and words > 0 and tokens.breaks > (0 if words > 1 else 1)
        if kind == kinds.BROKEN_TAG:
            return tokens.breaks > 0 and tokens.peek_line(2) != "[%"
        return kind in (kinds.END, kinds.TAG)

    def _play(self, tokens: Tokens, position: Position, chess960: bool) -> None:
        code = read_san(position, tokens.text, tokens.start, tokens.end, chess960)
        if code < 0:
            self.moves, self.faultless = None, False
        else:
            position.make(code)
            self._codes[self._waiting] = code
            self._waiting += 1
            if self._waiting == _BATCH:
                self._list_moves(chess960)

    def _list_moves(self, chess960: bool) -> None:
        """In batches, because the processor can then fetch many of the moves at once."""
        waiting, self._waiting = self._waiting, 0
        if self.moves is not None:
            for at in range(waiting):
                self.moves.append(shared_move(self._codes[at], chess960))

    def _read_last_words(self) -> None:
        """Comments after the result are the game's, up to a blank line. So is play on its line."""
        tokens = self._tokens
        while (kind := tokens.advance()) == kinds.COMMENT and tokens.breaks < 2:
            self.nodes += 1
            self._keep()
            self.ran_out = tokens.ran_out
        is_play = kind == kinds.OPEN and has_move(tokens.peek_line(_LINE_LOOKED_AT))
        if (is_play or kind == kinds.RESULT) and not tokens.breaks:
            if is_play:
                tokens.finish_line()
                self.nodes += (tokens.end - tokens.start) >> 1  # The most that the line can hold.
            self._keep()
            self.faultless = False
        self.ran_out = self.ran_out or (tokens.ran_out and tokens.breaks < 2)


def _numbers(tokens: Tokens, position: Position) -> bool:
    """Whether a move number is plainly that of the move to come."""
    may_open_a_game = tokens.number == 1 and tokens.breaks > 0
    is_due = tokens.number == (position.ply >> 1) + 1
    return is_due and not may_open_a_game and not (tokens.has_ellipsis and position.turn)
