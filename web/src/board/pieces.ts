import { Position } from "cm-chessboard/src/model/Position.js";
import type { PieceName, Side } from "../api/types";

export interface Piece {
  side: Side;
  name: PieceName;
}

/** The pieces of a position, by square. */
export type Placement = Map<string, Piece>;

export const PIECE_NAMES = {
  k: "king",
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
  p: "pawn",
} as const;

export const SIDE_NAMES = { white: "White", black: "Black" } as const;

export function opposite(side: Side): Side {
  return side === "white" ? "black" : "white";
}

export function sideToMove(fen: string): Side {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}

export function placementOf(fen: string): Placement {
  const pieces = new Position(fen).getPieces();
  return new Map(
    pieces.map(({ square, color, type }) => [
      square,
      { side: color === "w" ? "white" : "black", name: PIECE_NAMES[type] },
    ]),
  );
}

export function pieceNamed(letter: string): PieceName | undefined {
  return PIECE_NAMES[letter.toLowerCase() as keyof typeof PIECE_NAMES];
}

/** Where the page's sprite has this piece's drawing, which is 40 units square. */
export function spriteOf({ side, name }: Piece): string {
  return `#${side[0]}${name === "knight" ? "n" : name[0]}`;
}

export function describeSquare(square: string, piece?: Piece): string {
  return `${square}, ${piece ? `${piece.side} ${piece.name}` : "empty"}`;
}
