import type { Orientation } from "../study/useOrientation";
import type { Review } from "./api";

/** What each of a review's views is given. */
export interface Scene {
  id: string;
  review: Review;
  ply: number;
  orientation: Orientation;
}

export function frameAt(review: Review, ply: number) {
  return review.moves[ply - 1] ?? review.start;
}

export function plyWithin({ moves }: Review, ply: number): number {
  return Math.min(Math.max(Math.trunc(ply) || 0, 0), moves.length);
}

/** The ply of the reader's next mistake. Where neither side is the reader's, of anyone's. */
export function nextMistake({ moves, sides }: Review, after: number): number | undefined {
  const index = moves.findIndex(
    (move, at) => at >= after && move.judgment && (sides.length === 0 || sides.includes(move.side)),
  );
  return index < 0 ? undefined : index + 1;
}
