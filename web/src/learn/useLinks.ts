import { useLocation } from "preact-iso/router";
import type { LessonCard } from "./api";

/** A lesson's step is `page-2`, an exercise's number, or `done`. Without one, it is its start. */
export type Step = string | number | null;

/** Builds URLs within the course. Each keeps the way back to the game that the learner came from. */
export function useLinks() {
  const game = useLocation().query.game?.match(/^\w+$/)?.[0];
  const suffix = game ? `?game=${game}` : "";
  const to = (id: string, step?: Step) =>
    `/learn/${encodeURIComponent(id)}${step ? `/${step}` : ""}${suffix}`;
  return {
    to,
    /** Returns where a lesson was left. A finished test opens at its marks. */
    resume: ({ id, test, stars, resume_at }: LessonCard) =>
      to(id, resume_at ?? (test && !stars.includes(null) ? "done" : null)),
    game: game && `/games/${game}`,
  };
}
