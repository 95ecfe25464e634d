// What My games is narrowed to, and how that is written in its URL.
import type { GameFilter } from "../api/games";

const OUTCOMES = ["won", "lost", "drawn"] as const;
const REVIEWED: Record<string, boolean> = { yes: true, no: false };

export function parseFilter(query: Record<string, string | undefined>): GameFilter {
  return {
    search: (query.search ?? "").slice(0, 200),
    outcome: OUTCOMES.find((outcome) => outcome === query.result),
    reviewed: Object.hasOwn(REVIEWED, query.reviewed ?? "")
      ? REVIEWED[query.reviewed ?? ""]
      : undefined,
  };
}

/** Returns the filter as the fields of a URL, without those that narrow nothing. */
export function fieldsOf({ search, outcome, reviewed }: GameFilter): Record<string, string> {
  return {
    ...(search && { search }),
    ...(outcome && { result: outcome }),
    ...(reviewed !== undefined && { reviewed: reviewed ? "yes" : "no" }),
  };
}

export function myGamesUrl(filter: GameFilter, page = 1): string {
  const query = new URLSearchParams({ ...fieldsOf(filter), ...(page > 1 && { page: `${page}` }) });
  return `/games?${query}`.replace(/\?$/, "");
}
