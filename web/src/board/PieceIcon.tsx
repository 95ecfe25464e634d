import { type Piece, spriteOf } from "./pieces";

export function PieceIcon(piece: Piece) {
  return (
    <svg class="piece-icon" viewBox="0 0 40 40" aria-hidden="true">
      <use href={spriteOf(piece)} />
    </svg>
  );
}
