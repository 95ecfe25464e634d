import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client";

const DEBOUNCE_MS = 200;

/**
 * Loads what an engine says about `request`, if there is one. It is debounced, so that stepping
 * quickly asks only once, and an answer about an earlier request is never returned. The server
 * finishes every search that it is sent, so the next waits here, where a later one can replace it.
 */
export function useEngineAnswer<Request, Answer>(
  request: Request | undefined,
  load: (request: Request) => Promise<Answer>,
): { answer?: Answer; problem?: string } {
  const key = JSON.stringify(request);
  const [state, setState] = useState<{ key?: string; answer?: Answer; problem?: string }>({});
  const searching = useRef<Promise<unknown>>();
  useEffect(() => {
    if (!request) return;
    let isCurrent = true;
    const ask = async () => {
      await searching.current;
      if (!isCurrent) return;
      const search = load(request);
      searching.current = Promise.allSettled([search]);
      search.then(
        (answer) => isCurrent && setState({ key, answer }),
        (error) => isCurrent && setState({ key, problem: asApiError(error).message }),
      );
    };
    const timer = setTimeout(ask, DEBOUNCE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key]);
  return state.key === key ? state : {};
}
