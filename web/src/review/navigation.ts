// Finds positions and mistakes in a review. Ply 0 is the start, and ply 1 follows the first move.
import type { Orientation } from "../study/useOrientation";
import type { Review } from "./api";

/** The props that a review's views share. `id` is the game's. */
export interface ViewProps {
  id: string;
  review: Review;
  ply: number;
  orientation: Orientation;
}

export function frameAt(review: Review, ply: number) {
  return review.moves[ply - 1] ?? review.start;
}

/** Returns the nearest ply of the game. NaN, from a mistyped URL, is the start. */
export function clampPly({ moves }: Review, ply: number): number {
  return Math.min(Math.max(Math.trunc(ply) || 0, 0), moves.length);
}

/**
 * Returns the ply of the reader's next mistake, or of anyone's if the reader played neither side.
 * One that only repeats an earlier mistake is passed over.
 */
export function nextMistake({ moves, sides }: Review, after: number): number | undefined {
  const index = moves.findIndex(
    (move, at) =>
      at >= after &&
      move.judgment &&
      !move.repeats &&
      (sides.length === 0 || sides.includes(move.side)),
  );
  return index < 0 ? undefined : index + 1;
}
