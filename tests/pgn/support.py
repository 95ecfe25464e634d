"""Helpers that read PGN text and turn games into values that can be compared."""

import io

from kibitz import pgn

TAGGED = '[Event "Club night"]\n[White "A"]\n[Black "B"]\n[Result "*"]\n\n'


def games(text):
    """Returns the games in a text, and checks that `read_games` and `read_game` agree on them."""
    at_once = list(pgn.read_games(io.StringIO(text)))
    handle = io.StringIO(text)
    one_by_one = list(iter(lambda: pgn.read_game(handle), None))
    assert [whole(game) for game in one_by_one] == [whole(game) for game in at_once]
    return at_once


def game(text):
    (only,) = games(text)
    return only


def sans(node):
    return " ".join(child.san() for child in node.mainline())


def tree(root):
    """Returns every node's contents, in order. It takes python-chess's games too."""
    rows, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        before = (node.starting_comments, node.starting_nags) if node.parent else None
        comments = [text for text in node.comments if text.strip()]
        rows.append((str(node.move), comments, node.nags, before, len(node.variations)))
        waiting += node.variations[::-1]
    return rows


def whole(game):
    return game.headers, tree(game), [str(error) for error in game.errors]
