import { useEffect, useRef } from "preact/hooks";
import type { GameFilter } from "../api/games";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { clearReviewQueue, fetchReviewQueue, queueReviews } from "./api";

export const POLL_MS = 1500;

/** Follows the player's queued reviews. `onChange` is called when a game joins or leaves the queue. */
export function useReviewQueue(filter: GameFilter, onChange: () => void) {
  const { data: queue, reload } = useLoaded(() => fetchReviewQueue(filter), JSON.stringify(filter));
  const { run, problem } = useRequest();

  useEffect(() => {
    if (!queue?.waiting) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [queue]);

  const waiting = useRef<number>();
  useEffect(() => {
    if (!queue) return;
    if (waiting.current !== undefined && waiting.current !== queue.waiting) onChange();
    waiting.current = queue.waiting;
  }, [queue?.waiting]);

  const change = (request: () => Promise<unknown>) => () =>
    run(async () => {
      await request();
      reload();
    });
  return {
    queue,
    problem,
    reload,
    start: change(() => queueReviews(filter)),
    clear: change(clearReviewQueue),
  };
}
