// A player's question about a move of their own choosing, and its place in a page's URL.
import { useLocation } from "preact-iso/router";

export interface Question {
  /** How many of the page's own moves come before those that are tried. */
  from: number;
  tried: string[];
  /** Whether it asks what the last move threatens, and not how good that is. */
  threat: boolean;
}

export function parseQuestion(query: Record<string, string | undefined>): Question | undefined {
  const tried = query.try?.split(" ").filter(Boolean) ?? [];
  const threat = query.ask === "threat";
  const isAsked = /^\d+$/.test(query.from ?? "") && (threat || tried.length > 0);
  return isAsked ? { from: Number(query.from), tried, threat } : undefined;
}

/** Keeps the question in the URL. The first one is a step in the history, so Back closes it. */
export function useQuestionInUrl() {
  const { path, query, route } = useLocation();
  const question = parseQuestion(query);

  function setQuestion(next?: Question) {
    const { from: _from, try: _tried, ask: _ask, ...others } = query;
    const search = new URLSearchParams({
      ...others,
      ...(next && { from: `${next.from}` }),
      ...(next?.tried.length && { try: next.tried.join(" ") }),
      ...(next?.threat && { ask: "threat" }),
    });
    route(`${path}?${search}`.replace(/\?$/, ""), question !== undefined);
  }

  return { question, setQuestion };
}
