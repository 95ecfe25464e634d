import "./tokens.css";
import { Star } from "lucide-preact";
import type { LessonCard } from "./api";

export const MOST_STARS = 3;

export function Rating({ stars }: { stars: number }) {
  return (
    <span class="rating" role="img" aria-label={`${stars} of ${MOST_STARS} stars`}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} class={index < stars ? "earned" : undefined} />
      ))}
    </span>
  );
}

/** The stars of the sitting under way. During a retake, a lesson's `stars` are the earlier ones. */
export function currentStars({ retake, stars }: LessonCard) {
  return retake ?? stars;
}

/** The sums of a lesson's stars, which are null for each exercise that is still to do. */
export function scoreOf(stars: (number | null)[]) {
  const results = stars.filter((count) => count !== null);
  const earned = results.reduce((sum, count) => sum + count, 0);
  return {
    done: results.length,
    right: results.filter(Boolean).length,
    total: stars.length,
    finished: results.length === stars.length,
    missed: results.includes(0),
    earned,
    possible: MOST_STARS * stars.length,
    rating: Math.max(1, Math.round(earned / stars.length)),
  };
}
