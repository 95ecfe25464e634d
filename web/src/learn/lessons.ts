// Sums up, groups and names lessons for display.
import { t } from "../messages/translate";
import type { LessonCard } from "./api";

export const MAX_STARS = 3;

/** Groups lessons under their chapters' names, in the order in which those first appear. */
export function byChapter<T extends { chapter: string }>(lessons: T[]): [string, T[]][] {
  return grouped(lessons, ({ chapter }) => chapter);
}

export function byCourse(lessons: LessonCard[]) {
  return grouped(lessons, ({ course }) => course);
}

function grouped<T>(items: T[], nameOf: (item: T) => string): [string, T[]][] {
  const names = [...new Set(items.map(nameOf))];
  return names.map((name) => [name, items.filter((item) => nameOf(item) === name)]);
}

export function countFinished(lessons: LessonCard[]): number {
  return lessons.filter(({ stars }) => scoreOf(stars).finished).length;
}

/** Returns the stars of the try under way. During a retake, `stars` holds the earlier ones. */
export function currentStars({ retake, stars }: LessonCard) {
  return retake ?? stars;
}

/** Sums up a lesson's stars, which are null for an exercise still to do and 0 for a miss. */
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
    possible: MAX_STARS * stars.length,
    rating: Math.max(1, Math.round(earned / stars.length)),
  };
}

export function exerciseName({ test }: { test: boolean }, number: number): string {
  return t(test ? "course-question" : "course-exercise", { number });
}
