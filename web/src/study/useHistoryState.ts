import { useLayoutEffect, useState } from "preact/hooks";
import { shownPlayer } from "../api/client";
import { locale } from "../messages/translate";

/**
 * State that is kept in the browser's history, so that Reload and Back find it as it was left.
 * What was kept for another player or language is ignored, and so is what `isCurrent` rejects.
 */
export function useHistoryState<T>(initial: T, isCurrent: (kept: T) => boolean = () => true) {
  const [reader] = useState(`${shownPlayer.id} ${locale}`);
  const [state, setState] = useState<T>(() => {
    const kept: T | undefined = history.state?.reader === reader ? history.state.kept : undefined;
    return kept && isCurrent(kept) ? kept : initial;
  });
  // A new URL on the same page is a new entry of the history, which needs the state too.
  useLayoutEffect(() => history.replaceState({ kept: state, reader }, ""), [state, location.href]);
  return [state, setState] as const;
}
