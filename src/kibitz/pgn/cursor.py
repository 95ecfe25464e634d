"""A board that walks a game's tree, so that the next node's position costs one move."""

from kibitz.board import Board
from kibitz.pgn.nodes import GameNode


class Cursor:
    def __init__(self, first: Board) -> None:
        self.first = first
        self.board = first.copy()
        self._nodes: list[GameNode] = []  # One for each move on the board.

    def go_to(self, node: GameNode) -> Board:
        """The cursor's own board, which the caller must leave as it is."""
        ahead = []
        for step in node._path():
            if step._depth <= len(self._nodes) and self._nodes[step._depth - 1] is step:
                break
            ahead.append(step)
        while len(self._nodes) > node._depth - len(ahead):
            self._nodes.pop()
            self.board.pop()
        for step in reversed(ahead):
            self.board.push(step.move)
            self._nodes.append(step)
        return self.board
