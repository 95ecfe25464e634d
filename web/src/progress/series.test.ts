import { expect, test } from "vitest";
import { axisFor, groupResults, movingAverage } from "./series";

const onDays = (...days: number[]) =>
  days.map((day) => ({ played_at: new Date(2026, 0, day, 23, 30).toISOString(), score: 1 }));
const range = (count: number, step: number) =>
  Array.from({ length: count }, (_, at) => 5 + at * step);

test("results are counted by the player's own days", () => {
  const [first, second] = onDays(5, 9).map(({ played_at }) => played_at) as [string, string];
  const results = [1, 0.5, 0, 0].map((score) => ({ played_at: first, score }));
  expect(groupResults([...results, { played_at: second, score: 1 }])).toEqual({
    period: "day",
    groups: [
      { start: new Date(2026, 0, 5), won: 1, drawn: 1, lost: 2 },
      { start: new Date(2026, 0, 9), won: 1, drawn: 0, lost: 0 },
    ],
  });
});

test("many days become weeks from Monday, and many weeks the latest months", () => {
  const weeks = groupResults(onDays(...range(15, 1)));
  expect(weeks.groups.map(({ start, won }) => [start.getDate(), won])).toEqual([
    [5, 7],
    [12, 7],
    [19, 1],
  ]);
  const months = groupResults(onDays(...range(20, 30.5)));
  expect([months.period, months.groups.length]).toEqual(["month", 14]);
  expect(months.groups.at(-1)?.start).toEqual(new Date(2027, 7, 1));
});

test("an average begins once it has enough values", () => {
  expect(movingAverage([3, 1, 2, 6], 3)).toEqual([undefined, undefined, 2, 3]);
});

test("an axis holds its values, and has height even if they are all equal", () => {
  expect(axisFor([0, 5], 1)).toEqual([0, 6]);
  expect(axisFor([0, 0], 1)).toEqual([0, 2]);
  expect(axisFor([612, 655, 790], 50)).toEqual([600, 800]);
});
