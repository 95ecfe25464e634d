import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../api/types";
import { announce } from "../ui/announce";
import { describeMove } from "./remarks";

/** Which of a game's positions is on the board. Any change to the game returns to the last. */
export function useBrowsing(game: Game) {
  const [place, setPlace] = useState<{ version: number; ply: number }>();
  const ply = place?.version === game.version ? place.ply : game.ply;

  function goTo(wanted: number) {
    const next = Math.min(Math.max(wanted, 0), game.ply);
    setPlace({ version: game.version, ply: next });
    announce(describeMove(game.history[next - 1]));
  }

  useStepKeys(ply, game.ply, goTo);
  return { ply, goTo };
}

/** The arrow keys, Home and End step through some moves. */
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
      if (target === undefined || isMeantForAnother(event)) return;
      event.preventDefault();
      goTo(target);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

function isMeantForAnother(event: KeyboardEvent): boolean {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const control = (event.target as Element).closest("input, select, dialog");
  return event.defaultPrevented || modified || control !== null;
}
