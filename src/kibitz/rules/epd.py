"""Reads and writes EPD: a FEN without its counters, and then operations such as `bm Nf3;`."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from kibitz.messages import Message
from kibitz.rules.core import BoardCore
from kibitz.rules.errors import quoted, value_error
from kibitz.rules.move import Move

Operand = str | int | float | Move | Iterable[Move] | None
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})
_UNESCAPES = {escape: chr(code) for code, escape in _ESCAPES.items()}
# These are compiled at their first use, since every import of kibitz loads this module.
_STRING = r'"(?:[^"\\]|\\.)*+"'
_STRAY = r"(?:[\s;]|-(?![^\s;]))*+"  # Files have spare semicolons, and dashes for absent fields.
# Many have a FEN's counters too.
_FIELDS = (
    r"\s*+(?P<position>(?:[^\s;]++\s++){3}[^\s;]++)"
    rf"{_STRAY}(?:\s*+(?P<halfmoves>\d++)(?:\s++(?P<number>\d++))?)?{_STRAY}"
)
_OPERATION = rf'([A-Za-z_]\w*+)((?:{_STRING}|[^";])*+)(?:;|$){_STRAY}'
_NUMBER = r"[+-]?\d{1,99}(\.\d*)?([eE][+-]?\d+)?"


def read_epd(board: BoardCore, epd: str) -> tuple[str, dict[str, Operand]]:
    """Returns the whole FEN and the operations, or raises ValueError. It overwrites `board`."""
    head = re.match(_FIELDS, epd)
    if head is None:
        count = len(epd.partition(";")[0].split())
        raise value_error(Message("notation-epd-field-count", text=quoted(epd), count=count))
    position, rest = " ".join(head["position"].split()), epd[head.end() :].rstrip("; \t\r\n")
    board.set_fen(position)
    operations: dict[str, Operand] = {}
    at = 0
    while at < len(rest):
        operation = re.compile(_OPERATION).match(rest, at)
        if operation is None:
            raise value_error(Message("notation-epd-operation", text=quoted(rest[at:].lstrip())))
        operations[operation[1]] = _read_operand(board, operation[1], operation[2].strip())
        at = operation.end()
    halfmoves = operations.get("hmvc", head["halfmoves"] or 0)
    return f"{position} {halfmoves} {operations.get('fmvn', head['number'] or 1)}", operations


def _read_operand(board: BoardCore, opcode: str, text: str) -> Operand:
    if opcode == "pv":
        line = board.copy()
        return [line.push_san(san) for san in text.split()]
    if opcode in ("am", "bm"):
        return [board.parse_san(san) for san in text.split()]
    if re.fullmatch(_STRING, text):
        return re.sub(r"\\.", lambda escape: _UNESCAPES.get(escape[0], escape[0]), text[1:-1])
    if number := re.fullmatch(_NUMBER, text):
        return float(text) if number[1] or number[2] else int(text)
    with suppress(ValueError):
        return board.parse_san(text)
    return text or None


def write_operations(board: BoardCore, operations: Mapping[str, Operand]) -> str:
    written = []
    for opcode, operand in operations.items():
        if not opcode.isidentifier():
            raise ValueError(f"{quoted(opcode)} is no EPD opcode: use letters, digits and _.")
        written.append(" ".join([opcode, *_operands(board, opcode, operand)]) + ";")
    return " ".join(written)


def _operands(board: BoardCore, opcode: str, operand: Operand) -> list[str]:
    if operand is None:
        return []
    if isinstance(operand, str):
        return [f'"{operand.translate(_ESCAPES)}"']
    if isinstance(operand, int | float):
        return [str(operand)]
    moves = [operand] if isinstance(operand, Move) else operand
    if opcode != "pv":  # The others list alternatives, which the standard wants in ASCII order.
        return sorted(map(board.san, moves))
    line, names = board.copy(), []
    for move in moves:
        names.append(line.san(move))
        line.push(move)
    return names
