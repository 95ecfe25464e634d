import { useEffect, useState } from "preact/hooks";
import { asApiError, shownPlayer } from "./client";

const RETRY_MS = 3000;

/**
 * Loads data for a component, and again when `key` changes or on `reload`. A request that got no
 * answer at all is repeated, so that a page recovers when the server or the network is back.
 * One that failed is also repeated when the page's player is the browser's again.
 */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown) {
  const [state, setState] = useState<{ data?: T; problem?: string; status?: number }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);

  useEffect(() => {
    let isCurrent = true;
    let retry: number | undefined;

    function fail(error: unknown) {
      const { message, status } = asApiError(error);
      setState({ problem: message, status });
      if (!status) retry = setTimeout(reload, RETRY_MS);
      shownPlayer.events.addEventListener("restored", reload);
    }

    load().then(
      (data) => isCurrent && setState({ data }),
      (error) => isCurrent && fail(error),
    );
    return () => {
      isCurrent = false;
      clearTimeout(retry);
      shownPlayer.events.removeEventListener("restored", reload);
    };
  }, [key, attempt]);

  return { ...state, reload };
}
