import { useLayoutEffect } from "preact/hooks";

/** Makes the arrow keys, Home and End step through the plies from 0 to `end`. */
export function useStepKeys(ply: number, end: number, goTo: (ply: number) => void) {
  useLayoutEffect(() => {
    const targets: Record<string, number> = {
      ArrowLeft: ply - 1,
      ArrowRight: ply + 1,
      Home: 0,
      End: end,
    };
    function onKeyDown(event: KeyboardEvent) {
      const target = targets[event.key];
      if (target === undefined || isForAnotherControl(event)) return;
      event.preventDefault();
      goTo(target);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

function isForAnotherControl(event: KeyboardEvent): boolean {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const control = (event.target as Element).closest("input, select, dialog");
  return event.defaultPrevented || modified || control !== null;
}
