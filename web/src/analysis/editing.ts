// The position editor's changes, as pure functions. The server decides if the result is legal.
import type { Setup } from "../board/fen";
import type { Piece } from "../board/pieces";

/** What choosing a square does: picks its piece up, empties it, or puts this piece on it. */
export type Tool = "move" | "erase" | Piece;

/** The castling rights as FEN writes them, in FEN's order. */
export const CASTLING_RIGHTS = ["K", "Q", "k", "q"] as const;
export type CastlingRight = (typeof CASTLING_RIGHTS)[number];

/** Puts a piece on a square. Without a piece, it empties the square. */
export function putPiece(setup: Setup, square: string, piece?: Piece): Setup {
  const placement = new Map(setup.placement);
  if (piece) placement.set(square, piece);
  else placement.delete(square);
  return { ...setup, placement };
}

export function movePiece(setup: Setup, from: string, to: string): Setup {
  return putPiece(putPiece(setup, from), to, setup.placement.get(from));
}

/** Uses the eraser or a piece on a square. A piece that stands there already is taken off. */
export function applyTool(setup: Setup, square: string, tool: Exclude<Tool, "move">): Setup {
  const present = setup.placement.get(square);
  const removes = tool === "erase" || (present?.side === tool.side && present.name === tool.name);
  return putPiece(setup, square, removes ? undefined : tool);
}

export function toggleCastling(setup: Setup, toggled: CastlingRight): Setup {
  const rights = CASTLING_RIGHTS.filter(
    (right) => setup.castling.includes(right) !== (right === toggled),
  );
  return { ...setup, castling: rights.join("") };
}
