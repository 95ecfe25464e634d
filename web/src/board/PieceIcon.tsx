import { type Piece, spriteOf } from "./pieces";

/** Draws one piece as an icon. Screen readers skip it, so the caller must name it where needed. */
export function PieceIcon(piece: Piece) {
  return (
    <svg class="piece-icon" viewBox="0 0 40 40" aria-hidden="true">
      <use href={spriteOf(piece)} />
    </svg>
  );
}
