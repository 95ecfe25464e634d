"""Grows the tree of a game from its movetext, and says what is wrong with that text."""

from kibitz.board import Board
from kibitz.pgn import constants as kinds
from kibitz.pgn.errors import PgnError
from kibitz.pgn.moves import read_written, split_glyph
from kibitz.pgn.nodes import ChildNode, GameNode
from kibitz.pgn.signs import NAGS, REMARKS
from kibitz.pgn.skim import Skim
from kibitz.pgn.tokens import Tokens
from kibitz.reasons.explain import explain
from kibitz.reasons.names import side_name
from kibitz.reasons.refusal import Refusal, placed
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.errors import quoted

MAX_NESTING = 500
MAX_ERRORS = 100
UNREAD = "?"
_ALSO_PIECES = ("N", "D")


def grow(
    root: GameNode, first: Board, skim: Skim, number: int
) -> tuple[list[PgnError], str | None]:
    """Returns the faults, and what the main line stopped at, as `stopped_at` describes it."""
    root.comments += filter(str.strip, skim.comments)
    builder = _Builder(root, first.copy(), skim, number)
    builder.run()
    return builder.errors, builder.stopped_at


class _Builder:
    def __init__(self, root: GameNode, board: Board, skim: Skim, number: int) -> None:
        self.errors: list[PgnError] = []
        self.stopped_at: str | None = None
        self._node, self._board, self._skim, self._number = root, board, skim, number
        self._tokens = Tokens(skim.movetext, 0, skim.movetext_line)
        self._before = ""  # The word just before this one; "." stands for a move number.
        # How far the text's numbers are from the board's. A set-up position may begin at any.
        self._offsets = [0] if board.fen() == STARTING_FEN else []
        self._outer: list[tuple[ChildNode, int]] = []  # Where each open variation branched off.
        # What waits for the first move of a variation. None once that has come.
        self._opening: tuple[list[str], set[int]] | None = None

    def run(self) -> None:
        handlers = {
            kinds.WORD: self._word,
            kinds.NUMBER: self._move_number,
            kinds.RESULT: self._result,
            kinds.COMMENT: self._comment,
            kinds.GLYPH: self._glyph,
            kinds.OPEN: self._open,
            kinds.CLOSE: self._close,
            kinds.OPEN_COMMENT: self._open_comment,
            kinds.BROKEN_TAG: self._stray,
        }
        while kind := self._tokens.advance():
            if kind in handlers:
                handlers[kind]()
            if len(self.errors) >= MAX_ERRORS:
                self._fault(f"After {MAX_ERRORS} faults, the rest of the game was not read.")
                self.stopped_at = self.stopped_at or UNREAD
                return
        if self._outer:
            text = 'The variation that opens here with "(" is never closed.'
            self.errors.append(PgnError(self._number, self._outer[0][1], text))
            self.stopped_at = UNREAD

    def _fault(self, text: str, refusal: Refusal | None = None) -> None:
        self.errors.append(PgnError(self._number, self._tokens.line, text, refusal))

    def _move_number(self) -> None:
        """A wrong one is often all that shows a lost move. It is reported, and reading goes on."""
        tokens, board, self._before = self._tokens, self._board, "."
        offset = tokens.number - board.fullmove_number
        self._offsets = self._offsets or [offset]
        if offset not in self._offsets or (tokens.has_ellipsis and board.turn):
            written = f"{tokens.number}{'...' if tokens.has_ellipsis else '.'}"
            due = f"{side_name(board.turn)}'s move {board.fullmove_number + self._offsets[0]}"
            self._fault(f'"{written}" stands where {due} is due. Is a move or a FEN tag missing?')
            self._offsets[1:] = [offset]

    def _result(self) -> None:
        if not self._outer and self._tokens.result() != self._skim.result:
            self._fault(
                f"The moves end with {self._skim.result}, and then {self._tokens.result()}."
            )

    def _word(self) -> None:
        word, before = self._tokens.word(), self._before
        self._before = word
        if before in _ALSO_PIECES and explain(self._board, before + word) is None:
            self._fault(f'"{before} {word}" was read as a glyph and a move, but may be one move.')
        if word in NAGS and not (word in _ALSO_PIECES and before == "."):
            self._add_nag(NAGS[word])
        elif self._board._try_san(word):
            self._add_node()
        elif word not in REMARKS and not self._is_odd_result(word):
            self._unusual_move(word)

    def _is_odd_result(self, word: str) -> bool:
        """Such as the 0-0 of a double forfeit."""
        is_last = self._tokens.end == len(self._skim.movetext)
        return is_last and word == self._skim.tags.get("Result")

    def _unusual_move(self, word: str) -> None:
        text, nag = split_glyph(word)
        verdict = read_written(self._board, text)
        if isinstance(verdict, Refusal):
            self._fault(refused(self._board, text, verdict), placed(verdict, self._board))
            if not self._outer:
                self.stopped_at = text
            self._skip_line()
            return
        self._board.push(verdict)
        self._add_node()
        if nag is not None:
            self._add_nag(nag)

    def _add_node(self) -> None:
        node = self._node = ChildNode(self._node, self._board.peek(), self._tokens.line)
        if self._opening:
            node.starting_comments, node.starting_nags = self._opening
            self._opening = None

    def _comment(self) -> None:
        text = self._tokens.comment()
        if text.strip():
            (self._opening[0] if self._opening else self._node.comments).append(text)

    def _open_comment(self) -> None:
        self._comment()
        self._fault('The comment that opens here with "{" is never closed.')
        self.stopped_at = UNREAD

    def _glyph(self) -> None:
        sign = self._tokens.word()
        self._add_nag(int(sign[1:]) if sign.startswith("$") else NAGS[sign[:2]])

    def _add_nag(self, nag: int) -> None:
        (self._opening[1] if self._opening else self._node.nags).add(nag)

    def _stray(self) -> None:
        self._fault(f"{quoted(self._tokens.word())} stands outside a comment, and was skipped.")

    def _open(self) -> None:
        if len(self._outer) == MAX_NESTING:
            self._fault(f"Variations may be nested {MAX_NESTING} deep. This one was skipped.")
            self._skip_variation()
        elif self._opening or not isinstance(self._node, ChildNode):
            line = self._tokens.line
            if self._skip_variation():
                text = "This variation follows no move that it could replace, and was skipped."
                self.errors.append(PgnError(self._number, line, text))
        else:
            self._outer.append((self._node, self._tokens.line))
            self._opening = [], set()
            self._node = self._node.parent
            self._board.pop()

    def _close(self) -> None:
        if not self._outer:
            self._fault('This ")" closes no variation, and was skipped.')
            return
        node, _ = self._outer.pop()
        for _ in range(self._node._depth - node._depth + 1):
            self._board.pop()
        self._board.push(node.move)
        if self._opening:  # The brackets held no move.
            node.comments += self._opening[0]
            node.nags |= self._opening[1]
        self._node, self._opening, self._before = node, None, ""

    def _skip_line(self) -> None:
        """After a bad move, nothing more in its line of play can be trusted."""
        if self._outer:
            self._skip_variation()
            self._close()
        else:
            self._tokens = Tokens("", 0, self._tokens.line)

    def _skip_variation(self) -> bool:
        """Goes to the closing bracket, and says whether any move was passed."""
        depth, passed = 1, False
        while depth and (kind := self._tokens.advance()):
            depth += (kind == kinds.OPEN) - (kind == kinds.CLOSE)
            passed |= kind == kinds.WORD
        return passed


def refused(board: Board, word: str, refusal: Refusal) -> str:
    if refusal.reason == "unreadable":
        return f"{side_name(board.turn)}'s move {board.fullmove_number} cannot be read. {refusal}"
    move = quoted(f"{board.fullmove_number}{'.' if board.turn else '...'} {word}")
    if not board.legal_moves:
        ending = "checkmate" if board.is_check() else "stalemate"
        return f"{move} comes after the game had ended in {ending}."
    return f"{move} is {'ambiguous' if refusal.reason == 'ambiguous' else 'illegal'}. {refusal}"
