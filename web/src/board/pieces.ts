// Pieces and sides: reading them from a FEN, naming them, and finding their drawings.
import { Position } from "cm-chessboard/src/model/Position.js";
import type { PieceName, Side } from "../api/types";
import { pieceArg, sideArg, t } from "../messages/translate";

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

export function pieceNameOfLetter(letter: string): PieceName | undefined {
  return PIECE_NAMES[letter.toLowerCase() as keyof typeof PIECE_NAMES];
}

/** Returns the link to a piece's drawing in the page's SVG sprite, which is 40 units square. */
export function spriteOf({ side, name }: Piece): string {
  return `#${side[0]}${name === "knight" ? "n" : name[0]}`;
}

export function describeSquare(square: string, piece?: Piece): string {
  if (!piece) return t("board-square-empty", { square });
  return t("board-square-occupied", {
    square,
    side: sideArg(piece.side),
    piece: pieceArg(piece.name),
  });
}
