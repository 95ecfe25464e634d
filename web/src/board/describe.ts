import type { LegalMove } from "../api/types";
import { type Message, pieceArg, sideArg, t } from "../messages/translate";
import { placementOf, sideToMove } from "./pieces";

/** Says where the piece on a square can go, given all the legal moves of the position. */
export function describeMoves(square: string, fen: string, legal: LegalMove[]): string {
  const piece = placementOf(fen).get(square);
  if (!piece) return t("board-no-piece", { square });
  const args = { square, side: sideArg(piece.side), piece: pieceArg(piece.name) };
  const turn = sideToMove(fen);
  if (piece.side !== turn) return t("board-piece-must-wait", { ...args, turn: sideArg(turn) });
  const moves = legal.filter((move) => move.from_square === square);
  if (moves.length === 0) return t("board-piece-has-no-move", args);
  // A pawn's four promotions on one square are named once.
  const distinct = new Map(moves.map((move) => [move.promotion ? move.to_square : move.uci, move]));
  return t("board-piece-can-go", { ...args, targets: [...distinct.values()].map(targetOf) });
}

function targetOf({ to_square: square, captured, san }: LegalMove): Message | string {
  if (san.startsWith("O-O")) return { key: "board-target-castling", args: { square } };
  if (!captured) return square;
  return { key: "board-target-capture", args: { square, captured: pieceArg(captured) } };
}
