import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { describeMove } from "../panel/describeMove";
import { useStepKeys } from "../panel/useStepKeys";
import { announce } from "../ui/announce";
import { commentOn } from "./voice/remarks";

/** Which of a game's positions is on the board. Any change to the game returns to the last. */
export function useBrowsing(game: Game) {
  const [place, setPlace] = useState<{ version: number; ply: number }>();
  const ply = place?.version === game.version ? place.ply : game.ply;

  function goTo(wanted: number) {
    const next = Math.min(Math.max(wanted, 0), game.ply);
    setPlace({ version: game.version, ply: next });
    const move = game.history[next - 1];
    const words = move ? `Move ${move.number}: ${describeMove(move)}` : describeMove();
    announce([words, commentOn(game, next)].filter(Boolean).join(" "));
  }

  useStepKeys(ply, game.ply, goTo);
  return { ply, goTo };
}
