"""Parses a game's movetext into its tree of moves, and reports the faults in that text."""

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.pgn import constants as kinds
from kibitz.pgn.errors import PgnError
from kibitz.pgn.game import ChildNode, GameNode
from kibitz.pgn.scanner import GameScan
from kibitz.pgn.spellings import NAGS, REDUNDANT_WORDS
from kibitz.pgn.tokenizer import Tokenizer
from kibitz.pgn.written_moves import describe_bad_move, read_written_move, split_nag
from kibitz.reasons.explain import explain
from kibitz.reasons.refusal import Refusal, placed
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import side_arg

MAX_NESTING = 500
MAX_ERRORS = 100
UNREAD = "?"
"""Stands for the move at which a game stops, if the cause was something other than a bad move."""
_NAGS_THAT_NAME_PIECES = ("N", "D")


def build_tree(root: GameNode, first: Board, scan: GameScan) -> list[PgnError]:
    """Builds the tree under `root`, notes in its game where reading stopped, and returns faults."""
    root.comments += filter(str.strip, scan.comments)
    builder = _TreeBuilder(root, first.copy(), scan, root._game._number)
    builder.run()
    root._game._stopped_at = builder.stopped_at
    return builder.errors


class _TreeBuilder:
    def __init__(self, root: GameNode, board: Board, scan: GameScan, number: int) -> None:
        self.errors: list[PgnError] = []
        self.stopped_at: str | None = None
        self._node, self._board, self._scan, self._number = root, board, scan, number
        self._tokens = Tokenizer(scan.movetext, 0, scan.movetext_line)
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
            kinds.RESULT: self._result,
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

    def _result(self) -> None:
        first, second = self._scan.result, self._tokens.result()
        if not self._branch_points and second != first:
            self._fault(Message("pgn-two-results", first=str(first), second=str(second)))

    def _word(self) -> None:
        word, before = self._tokens.word(), self._previous_word
        self._previous_word = word
        if before in _NAGS_THAT_NAME_PIECES and explain(self._board, before + word) is None:
            self._fault(Message("pgn-glyph-or-piece", text=f"{before} {word}"))
        if word in NAGS and not (word in _NAGS_THAT_NAME_PIECES and before == "."):
            self._add_nag(NAGS[word])
        elif self._board._try_san(word):
            self._add_node()
        elif word not in REDUNDANT_WORDS and not self._is_nonstandard_result(word):
            self._unusual_move(word)

    def _is_nonstandard_result(self, word: str) -> bool:
        """Returns whether the last word repeats the Result tag, like a double forfeit's 0-0."""
        is_last = self._tokens.end == len(self._scan.movetext)
        return is_last and word == self._scan.tags.get("Result")

    def _unusual_move(self, word: str) -> None:
        text, nag = split_nag(word)
        move = read_written_move(self._board, text)
        if isinstance(move, Refusal):
            self._fault(describe_bad_move(self._board, text, move), placed(move, self._board))
            if not self._branch_points:
                self.stopped_at = text
            self._skip_rest_of_line()
            return
        self._board.push(move)
        self._add_node()
        if nag is not None:
            self._add_nag(nag)

    def _add_node(self) -> None:
        node = self._node = ChildNode(self._node, self._board.peek(), self._tokens.line)
        if self._pending_annotations:
            node.starting_comments, node.starting_nags = self._pending_annotations
            self._pending_annotations = None

    def _comment(self) -> None:
        text = self._tokens.comment()
        if text.strip():
            (
                self._pending_annotations[0] if self._pending_annotations else self._node.comments
            ).append(text)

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
