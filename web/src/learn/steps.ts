// The order of a lesson's steps. A page usually comes before the exercises, but may follow one.
import type { Lesson } from "./api";

type Outline = Pick<Lesson, "stars"> & { pages: Pick<Lesson["pages"][0], "after_exercise">[] };

/** Returns the steps as the address names them: `page-2`, an exercise's number, or `done`. */
export function stepsOf({ pages, stars }: Outline): string[] {
  const numbered = pages.map((page, index) => ({ ...page, step: `page-${index + 1}` }));
  const steps = stars.flatMap((_, index) => [
    ...numbered.filter((page) => page.after_exercise === index).map((page) => page.step),
    `${index + 1}`,
  ]);
  return [...steps, "done"];
}

/** Returns the step that is so many after another, or before it if `distance` is negative. */
export function stepFrom(lesson: Outline, step: string | number, distance: number) {
  const steps = stepsOf(lesson);
  return steps[steps.indexOf(`${step}`) + distance];
}

/** Returns the first of the pages that were shown last before an exercise, or else page 1. */
export function pageFor({ pages }: Outline, exercise = 1): string {
  const shown = pages.map((page) => page.after_exercise).filter((after) => after < exercise);
  return `page-${Math.max(0, shown.indexOf(Math.max(...shown))) + 1}`;
}
