import type { LegalMove } from "../api/types";
import type { Placement } from "./pieces";

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Where the piece on a square can go, given its moves. */
export function describeMoves(square: string, placement: Placement, moves: LegalMove[]): string {
  const piece = placement.get(square);
  if (!piece) return `There is no piece on ${square}.`;
  const subject = `The ${piece.side} ${piece.name} on ${square}`;
  if (moves.length === 0) return `${subject} has no move now.`;
  return `${subject} can go to ${alternatives.format(new Set(moves.map(describeTarget)))}.`;
}

function describeTarget({ to_square, captured, san }: LegalMove): string {
  if (san.startsWith("O-O")) return `${to_square} by castling`;
  return captured ? `${to_square} taking a ${captured}` : to_square;
}
