"""The shape of a game's tree, and a board that walks along it.

Nothing here recurses, because a line of play may be thousands of moves deep.
"""

from collections.abc import Iterator
from typing import Any, Generic, Self, TypeVar

from kibitz.board import Board
from kibitz.rules.move import Move

Child = TypeVar("Child", bound="TreeNode[Any]")


class TreeNode(Generic[Child]):
    """The part of a node that links it to its parent and its continuations. It needs no board."""

    parent: "TreeNode[Child] | None"
    move: Move | None
    variations: list[Child]
    _depth: int

    def next(self) -> Child | None:
        """Returns the main continuation, if there is one."""
        return self.variations[0] if self.variations else None

    def is_end(self) -> bool:
        """Returns whether no move follows."""
        return not self.variations

    def end(self) -> Self | Child:
        """Returns the last node of the main line from here."""
        node: Self | Child = self
        while node.variations:
            node = node.variations[0]
        return node

    def is_main_variation(self) -> bool:
        """Returns whether this is its parent's first continuation."""
        return self.parent is None or self.parent.next() is self

    def is_mainline(self) -> bool:
        """Returns whether this node is on the game's main line."""
        return all(node.is_main_variation() for node in self._path())

    def starts_variation(self) -> bool:
        """Returns whether this is the first move of a side line."""
        return not self.is_main_variation()

    def variation(self, move: "int | Move | TreeNode[Child]") -> Child:
        """Finds a continuation by its index, its move or itself. Raises KeyError or IndexError."""
        if isinstance(move, int):
            return self.variations[move]
        for node in self.variations:
            if move is node or move == node.move:
                return node
        raise KeyError(move)

    def has_variation(self, move: "int | Move | TreeNode[Child]") -> bool:
        """Returns whether `variation` would find a continuation."""
        try:
            self.variation(move)
        except LookupError:
            return False
        return True

    __getitem__ = variation
    __contains__ = has_variation

    def promote_to_main(self, move: "int | Move | TreeNode[Child]") -> None:
        """Makes a continuation the main one."""
        node = self.variation(move)
        self.variations.remove(node)
        self.variations.insert(0, node)

    def remove_variation(self, move: "int | Move | TreeNode[Child]") -> None:
        """Removes a continuation with all that follows it."""
        self.variations.remove(self.variation(move))

    def _path(self) -> Iterator[Child]:
        """Yields this node and its ancestors, up to that of the game's first move."""
        node: Any = self
        while node.parent is not None:
            yield node
            node = node.parent


class TreeBoard:
    """A board that stays at the node last visited, so that the next node costs only one move."""

    def __init__(self, first: Board) -> None:
        self.first = first
        self._board = first.copy()
        self._nodes: list[TreeNode[Any]] = []  # One for each move on the board.

    def go_to(self, node: TreeNode[Any]) -> Board:
        """Returns the board at a node. It is no copy, so the caller must leave it as it is."""
        ahead = []
        for step in node._path():
            if step._depth <= len(self._nodes) and self._nodes[step._depth - 1] is step:
                break
            ahead.append(step)
        while len(self._nodes) > node._depth - len(ahead):
            self._nodes.pop()
            self._board.pop()
        for step in reversed(ahead):
            self._board.push(step.move)
            self._nodes.append(step)
        return self._board


def _find_node(node: TreeNode[Any], variation_indices: list[int]) -> TreeNode[Any]:
    """Rebuilds a pickled node. Pickles name this function, so it keeps its name and arguments."""
    for turn in variation_indices:
        node = node.variations[turn]
    return node
