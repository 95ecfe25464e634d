import { useLayoutEffect, useState } from "preact/hooks";

/**
 * State that is kept in the browser's history, so that Reload and Back find it as it was left.
 * `applies` can turn down what was kept, such as another player's state.
 */
export function useKept<T>(first: T, applies: (kept: T) => boolean = () => true) {
  const [state, setState] = useState<T>(() => {
    const kept: T | undefined = history.state?.kept;
    return kept && applies(kept) ? kept : first;
  });
  useLayoutEffect(() => history.replaceState({ kept: state }, ""), [state]);
  return [state, setState] as const;
}
