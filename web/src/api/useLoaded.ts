import { useEffect, useState } from "preact/hooks";
import { asApiError } from "./client";

/** The answer to a request, asked again when `key` changes or on `reload`. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown) {
  const [state, setState] = useState<{ data?: T; problem?: string }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error) => wanted && setState({ problem: asApiError(error).message }),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);

  return { ...state, reload: () => setAttempt((count) => count + 1) };
}
