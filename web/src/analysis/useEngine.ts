import { useEffect, useState } from "preact/hooks";
import { type EngineLine, fetchLines, type Line } from "../api/analysis";
import { asApiError } from "../api/client";

const SETTLE_MS = 200;

/** The engine's lines. Someone who steps quickly through the moves asks only about the last. */
export function useEngine(line: Line | undefined) {
  const key = JSON.stringify(line);
  const [state, setState] = useState<{ key?: string; lines?: EngineLine[]; problem?: string }>({});
  useEffect(() => {
    if (!line) return;
    let wanted = true;
    const ask = () =>
      fetchLines(line).then(
        (lines) => wanted && setState({ key, lines }),
        (error) => wanted && setState({ key, problem: asApiError(error).message }),
      );
    const timer = setTimeout(ask, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return state.key === key ? state : {};
}
