"""Writes the operations that may follow a position in EPD."""

from collections.abc import Iterable, Mapping

from kibitz.rules.core import BoardCore
from kibitz.rules.errors import quoted
from kibitz.rules.move import Move

Operand = str | int | float | Move | Iterable[Move] | None
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})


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
