import { useEffect, useState } from "preact/hooks";
import type { Game, LegalMove } from "../../api/types";
import { announce } from "../../ui/announce";
import type { Remark } from "../../ui/SpeechBubble";

export type Premove = [from: string, to: string];

const DROPPED = { title: "Your move", text: "The move that you had planned is not allowed now." };

/** A move chosen on the opponent's turn. It is made as soon as they have moved, if it is legal. */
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
    else notify(DROPPED);
  }, [game, planned]);

  function plan(from: string, to: string, ply: number) {
    setPlanned({ ply, version: game.version, move: [from, to] });
    announce(`You plan ${from} to ${to}.`);
  }

  return { premove: planned?.move, plan, drop: () => setPlanned(undefined) };
}
