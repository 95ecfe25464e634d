// Reads and writes a FEN that is being edited. Only the server knows if its position is legal.
import { rowsOf } from "./geometry";
import { type Piece, type Placement, pieceNameOfLetter, spriteOf } from "./pieces";

export const STARTING_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const EMPTY_FEN = "8/8/8/8/8/8/8/8 w - - 0 1";

export interface Setup {
  placement: Placement;
  turn: "w" | "b";
  castling: string;
}

/** Reads as much as there is, since the text may be half typed. */
export function readSetup(fen: string): Setup {
  const [pieces = "", turn = "w", castling = "-"] = fen.trim().split(/\s+/);
  const ranks = pieces.split("/").map((rank) => rank.replace(/\d/g, (n) => " ".repeat(Number(n))));
  const placement: Placement = new Map();
  for (const [y, row] of rowsOf("white").entries()) {
    for (const [x, square] of row.entries()) {
      const letter = ranks[y]?.[x] ?? " ";
      const name = pieceNameOfLetter(letter);
      if (name) placement.set(square, { side: letter < "a" ? "white" : "black", name });
    }
  }
  return { placement, turn: turn === "b" ? "b" : "w", castling: castling.replace("-", "") };
}

export function writeSetup({ placement, turn, castling }: Setup): string {
  const ranks = rowsOf("white").map((row) => row.map((at) => letterOf(placement.get(at))).join(""));
  const pieces = ranks.join("/").replace(/ +/g, (gap) => `${gap.length}`);
  return `${pieces} ${turn} ${castling || "-"} - 0 1`;
}

function letterOf(piece?: Piece): string {
  if (!piece) return " ";
  const letter = spriteOf(piece).slice(-1);
  return piece.side === "white" ? letter.toUpperCase() : letter;
}
