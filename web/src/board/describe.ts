import type { LegalMove } from "../api/types";
import { placementOf, SIDE_NAMES, sideToMove } from "./pieces";

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Where the piece on a square can go, given all the legal moves of the position. */
export function describeMoves(square: string, fen: string, legal: LegalMove[]): string {
  const piece = placementOf(fen).get(square);
  if (!piece) return `There is no piece on ${square}.`;
  const subject = `The ${piece.side} ${piece.name} on ${square}`;
  const turn = sideToMove(fen);
  if (piece.side !== turn) return `${subject} has to wait: it is ${SIDE_NAMES[turn]}'s turn.`;
  const moves = legal.filter((move) => move.from_square === square);
  if (moves.length === 0) return `${subject} has no move now.`;
  return `${subject} can go to ${alternatives.format(new Set(moves.map(describeTarget)))}.`;
}

function describeTarget({ to_square, captured, san }: LegalMove): string {
  if (san.startsWith("O-O")) return `${to_square} by castling`;
  return captured ? `${to_square} taking a ${captured}` : to_square;
}
