import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { paragraph, t } from "../messages/translate";
import { describeMove } from "../panel/describeMove";
import { useStepKeys } from "../panel/useStepKeys";
import { announce } from "../ui/announce";
import { commentOn } from "./commentary/remarks";

/** Tracks which ply of a game is on the board. Any change to the game returns to the latest. */
export function useViewedPly(game: Game) {
  const [viewed, setViewed] = useState<{ version: number; ply: number }>();
  const ply = viewed?.version === game.version ? viewed.ply : game.ply;

  function goTo(target: number) {
    const next = Math.min(Math.max(target, 0), game.ply);
    setViewed({ version: game.version, ply: next });
    const move = game.history[next - 1];
    const description = describeMove(move);
    const words = move
      ? t("gamepage-announce-move", { number: move.number, description })
      : description;
    announce(paragraph(words, commentOn(game, next)));
  }

  useStepKeys(ply, game.ply, goTo);
  return { ply, goTo };
}
