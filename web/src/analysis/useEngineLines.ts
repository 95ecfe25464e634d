import { useEffect, useState } from "preact/hooks";
import { type EngineLine, fetchLines, type Line } from "../api/analysis";
import { asApiError } from "../api/client";

const DEBOUNCE_MS = 200;

/** Loads the engine's best lines after `line`, debounced so that stepping quickly asks only once. */
export function useEngineLines(line: Line | undefined) {
  const key = JSON.stringify(line);
  const [state, setState] = useState<{ key?: string; lines?: EngineLine[]; problem?: string }>({});
  useEffect(() => {
    if (!line) return;
    let isCurrent = true;
    const load = () =>
      fetchLines(line).then(
        (lines) => isCurrent && setState({ key, lines }),
        (error) => isCurrent && setState({ key, problem: asApiError(error).message }),
      );
    const timer = setTimeout(load, DEBOUNCE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key]);
  return state.key === key ? state : {};
}
