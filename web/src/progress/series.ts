// The arithmetic behind the graphs: grouping results by date, averaging, and choosing a scale.

export type Period = "day" | "week" | "month";
export interface Tally {
  start: Date;
  won: number;
  drawn: number;
  lost: number;
}

const MAX_GROUPS = 14;
const PERIODS: Period[] = ["day", "week", "month"];

/** A week begins on Monday. */
function startOf(period: Period, date: Date): Date {
  const back = { day: 0, week: (date.getDay() + 6) % 7, month: date.getDate() - 1 }[period];
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() - back);
}

function groupBy(period: Period, results: { played_at: string; score: number }[]): Tally[] {
  const groups = new Map<number, Tally>();
  for (const { played_at, score } of results) {
    const start = startOf(period, new Date(played_at));
    const tally = groups.get(start.getTime()) ?? { start, won: 0, drawn: 0, lost: 0 };
    tally[score === 1 ? "won" : score === 0 ? "lost" : "drawn"] += 1;
    groups.set(start.getTime(), tally);
  }
  return [...groups.values()];
}

/** Groups results by the shortest period that gives few enough groups. Empty periods are left out. */
export function groupResults(results: { played_at: string; score: number }[]) {
  const period = PERIODS.find((it) => groupBy(it, results).length <= MAX_GROUPS) ?? "month";
  return { period, groups: groupBy(period, results).slice(-MAX_GROUPS) };
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Returns the mean of each value with those before it, or undefined until there are `size`. */
export function movingAverage(values: number[], size: number): (number | undefined)[] {
  return values.map((_, index) =>
    index + 1 < size ? undefined : sum(values.slice(index + 1 - size, index + 1)) / size,
  );
}

/** Returns the ends of an axis that holds the values. Its middle is a multiple of `step` too. */
export function axisFor(values: number[], step: number): [low: number, high: number] {
  const low = Math.floor(Math.min(...values) / step) * step;
  const halves = Math.max(1, Math.ceil((Math.max(...values) - low) / (2 * step)));
  return [low, low + 2 * step * halves];
}
