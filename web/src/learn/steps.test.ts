import { expect, test } from "vitest";
import { pageFor, stepFrom, stepsOf } from "./steps";

const outline = (...after: number[]) => ({
  pages: after.map((after_exercise) => ({ after_exercise })),
  stars: [null, null, null],
});

test("pages come first, unless they follow an exercise", () => {
  expect(stepsOf(outline(0, 0)).join(" ")).toBe("page-1 page-2 1 2 3 done");
  expect(stepsOf(outline(1, 1, 2)).join(" ")).toBe("1 page-1 page-2 2 page-3 3 done");
});

test("a step leads to its neighbours, and the first has none before it", () => {
  const lesson = outline(1, 1, 2);
  expect([stepFrom(lesson, 2, 1), stepFrom(lesson, "page-1", -1)]).toEqual(["page-3", "1"]);
  expect(stepFrom(lesson, 1, -1)).toBeUndefined();
});

test("an exercise leads back to the pages that explain it", () => {
  const pages = [1, 2, 3].map((exercise) => pageFor(outline(1, 1, 2), exercise));
  expect(pages).toEqual(["page-1", "page-1", "page-3"]);
  expect(pageFor(outline(0, 0), 3)).toBe("page-1");
});
