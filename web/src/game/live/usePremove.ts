import { useEffect, useState } from "preact/hooks";
import type { Game, LegalMove } from "../../api/types";
import { t } from "../../messages/translate";
import { announce } from "../../ui/announce";
import type { Remark } from "../../ui/SpeechBubble";

export type Premove = [from: string, to: string];

/** Holds a move chosen on the opponent's turn, and plays it once they have moved, if it is legal. */
export function usePremove(
  game: Game,
  play: (move: LegalMove) => void,
  notify: (remark: Remark) => void,
) {
  const [planned, setPlanned] = useState<{ ply: number; version: number; move: Premove }>();

  useEffect(() => {
    if (!planned || planned.version === game.version || (planned.ply === game.ply && !game.ending))
      return;
    setPlanned(undefined);
    if (game.ply !== planned.ply + 1 || game.ending) return;
    const [from, to] = planned.move;
    const fits = (move: LegalMove) =>
      move.from_square === from &&
      move.drops.includes(to) &&
      (move.promotion ?? "queen") === "queen";
    const move = game.legal.find(fits);
    if (move) play(move);
    else notify({ title: t("gamepage-your-move"), text: t("gamepage-premove-illegal") });
  }, [game, planned]);

  /** `ply` counts the moves before the opponent's, with the player's own that is still pending. */
  function setPremove(from: string, to: string, ply: number) {
    setPlanned({ ply, version: game.version, move: [from, to] });
    announce(t("gamepage-premove-announcement", { from, to }));
  }

  return { premove: planned?.move, setPremove, cancelPremove: () => setPlanned(undefined) };
}
