"""Parses a game's movetext into its tree of moves, and reports the faults in that text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.pgn import constants as kinds
from kibitz.pgn.errors import PgnError
from kibitz.pgn.game import ChildNode, Game, GameNode
from kibitz.pgn.piece_letters import ENGLISH, Alphabet
from kibitz.pgn.scanner import GameScan
from kibitz.pgn.spellings import DASHES, NAGS, REDUNDANT_WORDS, RESULTS
from kibitz.pgn.tokenizer import Tokenizer
from kibitz.pgn.written_moves import describe_bad_move, read_written_move, split_nags
from kibitz.reasons.explain import explain
from kibitz.reasons.refusal import Refusal, placed
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.rules.move_syntax import normalize_move

MAX_NESTING = 500
MAX_ERRORS = 100
UNREAD = "?"
"""Stands for the move at which a game stops, unless the cause was a bad move in English."""
_NAGS_THAT_NAME_PIECES = ("N", "D")
_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))
_MOVE_LIKE = re.compile(r"(?i)[a-h][1-8]|^[o0]-[o0]|^[^\W\d]x?[a-h]?$")
_NUMBERED_MOVE = re.compile(r"\s*+(?:(\d{1,9})[.)\u2026 ]++)?([^\s;,!?]++)[\s;,!?]*+(\d{0,9})")


class Reading(NamedTuple):
    """One way to read a movetext: its tree, under a root that is not yet the game's, and faults."""

    root: GameNode
    main_line: list[Move]
    errors: list[PgnError]
    stopped_at: str | None
    """The bad move that cut the main line short, UNREAD for another cause, or None."""
    alphabets: Sequence[Alphabet]


def read_movetext(
    game: Game, first: Board, scan: GameScan, text: str, alphabets: Sequence[Alphabet]
) -> Reading:
    """Reads `text`, which is the scanned game's movetext or a rewriting of it."""
    root = GameNode()
    root.parent, root._game, root._depth = None, game, 0
    root.variations, root.comments, root.nags = [], [], set()
    builder = _TreeBuilder(root, first.copy(), scan, text, alphabets)
    builder.run()
    return Reading(root, root.mainline_moves(), builder.errors, builder.stopped_at, alphabets)


class _TreeBuilder:
    def __init__(
        self, root: GameNode, board: Board, scan: GameScan, text: str, alphabets: Sequence[Alphabet]
    ) -> None:
        self.errors: list[PgnError] = []
        self.stopped_at: str | None = None
        self._node, self._board, self._scan, self._number = root, board, scan, root._game._number
        self._text, self._tokens = text, Tokenizer(text, 0, scan.movetext_line)
        self._alphabets, self._is_english = alphabets, alphabets == [ENGLISH]
        self._result = scan.result
        self._tagged_result = scan.tags.get("Result", "").replace(" ", "").translate(_HYPHENS)
        if self._tagged_result in RESULTS:  # The tokenizer knows those.
            self._tagged_result = ""
        # The fault to report if the game ends unfinished after a ";" comment that goes on with it.
        self._hidden_moves: PgnError | None = None
        self._previous_word = ""  # It is "." after a move number.
        # How far the text's numbers are from the board's. A set-up position may begin at any.
        self._number_offsets = [0] if board.fen() == STARTING_FEN else []
        # For each open variation: the move that it replaces, and the line on which it opens.
        self._branch_points: list[tuple[ChildNode, int]] = []
        # The comments and NAGs before a variation's first move. None once that move has come.
        self._pending_annotations: tuple[list[str], set[int]] | None = None

    def run(self) -> None:
        handlers = {
            kinds.WORD: self._word,
            kinds.NUMBER: self._move_number,
            kinds.RESULT: self._game_result,
            kinds.COMMENT: self._comment,
            kinds.GLYPH: self._glyph,
            kinds.OPEN: self._open_variation,
            kinds.CLOSE: self._close_variation,
            kinds.OPEN_COMMENT: self._unclosed_comment,
            kinds.BROKEN_TAG: self._stray_text,
        }
        while kind := self._tokens.advance():
            if kind in handlers:
                handlers[kind]()
            if len(self.errors) >= MAX_ERRORS:
                self._fault(Message("pgn-too-many-faults", most=MAX_ERRORS))
                self.stopped_at = self.stopped_at or UNREAD
                return
        if self._branch_points:
            fault = Message("pgn-unclosed-variation")
            self.errors.append(PgnError(self._number, self._branch_points[0][1], fault))
            self.stopped_at = UNREAD
        elif self._hidden_moves and self._result is None:
            self.errors.append(self._hidden_moves)
            self.stopped_at = self.stopped_at or UNREAD

    def _fault(self, message: Message, refusal: Refusal | None = None) -> None:
        self.errors.append(PgnError(self._number, self._tokens.line, message, refusal))

    def _move_number(self) -> None:
        """Reports a wrong move number, which is often the only sign of a missing move."""
        tokens, board, self._previous_word = self._tokens, self._board, "."
        offset = tokens.number - board.fullmove_number
        self._number_offsets = self._number_offsets or [offset]
        if offset not in self._number_offsets or (tokens.has_ellipsis and board.turn):
            written = f"{tokens.number}{'...' if tokens.has_ellipsis else '.'}"
            side, due = side_arg(board.turn), board.fullmove_number + self._number_offsets[0]
            self._fault(Message("pgn-wrong-move-number", written=written, side=side, number=due))
            self._number_offsets[1:] = [offset]

    def _game_result(self) -> None:
        if self._branch_points:
            return
        second = self._tokens.result()
        first = self._result = self._result or second
        if second != first:
            self._fault(Message("pgn-two-results", first=str(first), second=str(second)))

    def _word(self) -> None:
        word, before = self._tokens.word(), self._previous_word
        self._previous_word = word
        if before in _NAGS_THAT_NAME_PIECES and explain(self._board, before + word) is None:
            self._fault(Message("pgn-glyph-or-piece", text=f"{before} {word}"))
        if self._is_tagged_result(word) and before != "." and self._is_last_word():
            self._result = word  # Such as a double forfeit's 0-0, which is not castling.
        elif word in NAGS and not (word in _NAGS_THAT_NAME_PIECES and before == "."):
            self._add_nag(NAGS[word])
        elif self._is_english and self._board._try_san(word):
            self._add_node()
        elif word in ("}", "]"):
            self._stray_text()
        elif word not in REDUNDANT_WORDS:
            text, nags = split_nags(word)
            if not text or text in REDUNDANT_WORDS or self._unusual_move(text):
                for nag in nags:
                    self._add_nag(nag)

    def _is_tagged_result(self, word: str) -> bool:
        return self._tagged_result == word.translate(_HYPHENS) if self._tagged_result else False

    def _is_last_word(self) -> bool:
        following = Tokenizer(self._text, self._tokens.end, 0)
        while (kind := following.advance()) == kinds.COMMENT:
            pass
        return kind == kinds.END or (kind == kinds.RESULT and following.result() == "*")

    def _unusual_move(self, text: str) -> bool:
        """Plays a move that is not in English SAN, and returns whether it was legal."""
        move = read_written_move(self._board, text, self._alphabets)
        if isinstance(move, Refusal):
            self._fault(describe_bad_move(self._board, text, move), placed(move, self._board))
            if not self._branch_points:
                # Whoever explains the move later reads it in English.
                self.stopped_at = text if self._is_english else UNREAD
            self._skip_rest_of_line()
            return False
        self._board.push(move)
        self._add_node()
        return True

    def _add_node(self) -> None:
        node = self._node = ChildNode(self._node, self._board.peek(), self._tokens.line)
        if self._pending_annotations:
            node.starting_comments, node.starting_nags = self._pending_annotations
            self._pending_annotations = None
        elif not self._branch_points:
            self._hidden_moves = None

    def _comment(self) -> None:
        text = self._tokens.comment()
        if self._text[self._tokens.start] == ";" and self._continues_main_line(text):
            fault = Message("pgn-moves-in-comment", text=quoted(text))
            self._hidden_moves = PgnError(self._number, self._tokens.line, fault)
        if text.strip():
            (
                self._pending_annotations[0] if self._pending_annotations else self._node.comments
            ).append(text)

    def _continues_main_line(self, text: str) -> bool:
        """Tells whether a text has the move that is due, after its number or before the next."""
        due = self._board.fullmove_number + sum(self._number_offsets[:1])
        later = re.search(rf"\b{due}\.", text) if self._board.turn else None
        found = _NUMBERED_MOVE.match(text, later.start() if later else 0)
        if found is None or self._branch_points:
            return False
        number, word, following = found.groups()
        is_numbered = number == str(due) or following == str(due + 1) or self._previous_word == "."
        return is_numbered and _MOVE_LIKE.search(normalize_move(word)) is not None

    def _unclosed_comment(self) -> None:
        self._comment()
        self._fault(Message("pgn-unclosed-comment"))
        self.stopped_at = UNREAD

    def _glyph(self) -> None:
        sign = self._tokens.word()
        self._add_nag(int(sign[1:]) if sign.startswith("$") else NAGS[sign[:2]])

    def _add_nag(self, nag: int) -> None:
        (self._pending_annotations[1] if self._pending_annotations else self._node.nags).add(nag)

    def _stray_text(self) -> None:
        self._fault(Message("pgn-stray-text", text=quoted(self._tokens.word())))

    def _open_variation(self) -> None:
        if len(self._branch_points) == MAX_NESTING:
            self._fault(Message("pgn-nested-too-deep", most=MAX_NESTING))
            self._skip_variation()
        elif self._pending_annotations or not isinstance(self._node, ChildNode):
            line = self._tokens.line
            if self._skip_variation():
                fault = Message("pgn-variation-without-move")
                self.errors.append(PgnError(self._number, line, fault))
        else:
            self._branch_points.append((self._node, self._tokens.line))
            self._pending_annotations = [], set()
            self._node = self._node.parent
            self._board.pop()

    def _close_variation(self) -> None:
        if not self._branch_points:
            self._fault(Message("pgn-unopened-variation"))
            return
        node, _ = self._branch_points.pop()
        for _ in range(self._node._depth - node._depth + 1):
            self._board.pop()
        self._board.push(node.move)
        if self._pending_annotations:  # The brackets held no move.
            node.comments += self._pending_annotations[0]
            node.nags |= self._pending_annotations[1]
        self._node, self._pending_annotations, self._previous_word = node, None, ""

    def _skip_rest_of_line(self) -> None:
        """Skips to the end of the variation or the game, which a bad move has made meaningless."""
        if self._branch_points:
            self._skip_variation()
            self._close_variation()
        else:
            self._tokens = Tokenizer("", 0, self._tokens.line)

    def _skip_variation(self) -> bool:
        """Skips to the closing bracket, and returns whether any move was skipped."""
        depth, passed = 1, False
        while depth and (kind := self._tokens.advance()):
            depth += (kind == kinds.OPEN) - (kind == kinds.CLOSE)
            passed |= kind == kinds.WORD
        if depth:  # The bracket is never closed, so the main line may have been skipped too.
            self.stopped_at = UNREAD
        return passed
