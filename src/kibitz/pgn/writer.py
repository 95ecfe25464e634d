"""Writes PGN's export format, in such a way that no name or comment can break the structure."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from kibitz.board import Board
from kibitz.pgn.annotations import Comments, as_comments
from kibitz.pgn.headers import ROSTER
from kibitz.pgn.spellings import result_of
from kibitz.pgn.tag_lines import TAG_NAME
from kibitz.rules.move import Move

COLUMNS = 79

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]+")
_CONTROLS = re.compile(r"[\x00-\x09\x0b\x0c\x0e-\x1f]")
_TAG_LINE = re.compile(r'\n\[[^\n"]*"')
# Programs take a line that begins with [ for a tag, and skip one that begins with %.
# A command stays whole, since many find it only so.
_UNBROKEN = re.compile(r" *(?:\[%[^\[\]]*\]|[^ ]| +(?=%|\[(?!%)|\}?$))++")
_AFTER_RESULT = re.compile(r"(?:1-0|0-1|1/2|\*)\s*\n\[")


class MoveNode(Protocol):
    """What the writer reads of a node in a game's tree."""

    move: Move
    comments: list[str]
    nags: set[int]
    starting_comments: list[str]
    starting_nags: set[int]

    @property
    def variations(self) -> Sequence["MoveNode"]: ...


def tag_section(headers: Mapping[str, str]) -> str:
    """Returns the seven tags of the roster, and then the others in ASCII order."""
    tags = ROSTER | dict(headers)
    if "FEN" in tags:
        tags["SetUp"] = "1"
    tags["Result"] = result_of(tags["Result"]) or tags["Result"]
    for name in tags:
        if not TAG_NAME.fullmatch(name):
            raise ValueError(f"{name!r} cannot name a tag: use letters, digits and underscores.")
    return "\n".join(_tag(name, tags[name]) for name in [*ROSTER, *sorted(tags.keys() - ROSTER)])


def _tag(name: str, value: object) -> str:
    escaped = _UNPRINTABLE.sub(" ", str(value)).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def result_token(headers: Mapping[str, str]) -> str:
    return result_of(headers.get("Result", "*")) or "*"


def annotation_tokens(nags: Iterable[int], comments: Comments) -> list[str]:
    tokens = [f"${nag:d}" for nag in sorted(nags)]
    return tokens + [_comment_token(text) for text in as_comments(comments) if text.strip()]


def _comment_token(text: str) -> str:
    text = _CONTROLS.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    if "}" in text or _reads_as_next_game(text):
        return "".join(f"; {line}\n" for line in text.split("\n"))
    return "{" + " " * (text[0] != "\n") + text + " " * (text[-1] != "\n") + "}"


def _reads_as_next_game(comment: str) -> bool:
    """Returns whether a reader would take the comment for an unclosed one and the next game."""
    tag = _TAG_LINE.search(comment)
    return tag is not None and (
        "{" in comment[tag.start() :] or _AFTER_RESULT.search(comment) is not None
    )


def movetext(
    board: Board, choices: Sequence[MoveNode], annotated: bool = True, sidelines: bool = True
) -> list[str]:
    """Returns the tokens of these moves and all that follow them. The board is changed."""
    tokens: list[str] = []
    # A stack of what is left to write: a bracket, or the continuations from some position.
    todo: list[str | tuple[Board, Sequence[MoveNode]]] = [(board, choices)]
    needs_number = True
    while todo:
        work = todo.pop()
        if isinstance(work, str):
            tokens.append(work)
            needs_number = True
            continue
        board, (node, *others) = work
        needs_number = _write_move(tokens, board, node, annotated, needs_number)
        branches = [(board.copy(stack=False), [other]) for other in others if sidelines]
        board.push(node.move)
        if node.variations:
            todo.append((board, node.variations))
        for branch in reversed(branches):
            todo += [")", branch, "("]
    return tokens


def _write_move(
    tokens: list[str], board: Board, node: MoveNode, annotated: bool, needs_number: bool
) -> bool:
    """Appends a move. Returns whether a comment follows, after which Black's needs a number."""
    if annotated and (node.starting_nags or node.starting_comments):
        tokens += annotation_tokens(node.starting_nags, node.starting_comments)
        needs_number = True
    if board.turn or needs_number:
        tokens.append(f"{board.fullmove_number}{'.' if board.turn else '...'}")
    tokens.append(board.san(node.move))
    if annotated and (node.nags or node.comments):
        tokens += annotation_tokens(node.nags, node.comments)
    return tokens[-1][0] in "{;"


def wrap(tokens: list[str], columns: int | None) -> str:
    """Joins tokens into lines. A comment is broken only if no line could hold it."""
    parts: list[str] = []
    used = 0
    for token in tokens:
        if columns is not None and len(token) > columns:
            token = _wrap_comment(token, columns)
        first, broken, _ = token.partition("\n")
        if used and columns is not None and used + 1 + len(first) > columns:
            parts.append("\n")
            used = 0
        elif used:
            parts.append(" ")
            used += 1
        parts.append(token)
        used = len(token.rpartition("\n")[2]) if broken else used + len(token)
    return "".join(parts)


def _wrap_comment(comment: str, columns: int) -> str:
    margin = "; " if comment[0] == ";" else ""
    lines = []
    for line in comment.split("\n"):
        words = _UNBROKEN.findall(line, len(margin)) if len(line) > columns else []
        lines.append(margin + words[0] if words else line)
        for word in words[1:]:
            if len(lines[-1]) + len(word) > columns:
                lines.append(margin + word.lstrip(" "))
            else:
                lines[-1] += word
    return "\n".join(lines)
