import { useEffect, useRef } from "preact/hooks";
import type { Game, Step } from "../api/types";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { describeMove, describeOffer } from "./remarks";

/** Sounds and announces each change to a game, whoever made it. */
export function useCommentary(game: Game, pending?: Step) {
  const ply = game.ply + (pending ? 1 : 0);
  useChange(ply, (before) => {
    const move = pending ?? game.history.at(-1);
    if (move && ply > before) playSound(soundOf(move));
  });
  useChange(game, (before) => {
    if (game.ending && !before.ending) playSound("end");
    announce(describeChange(before, game));
  });
}

function useChange<T>(value: T, onChange: (before: T) => void) {
  const previous = useRef(value);
  useEffect(() => {
    if (previous.current !== value) onChange(previous.current);
    previous.current = value;
  }, [value]);
}

function soundOf(move: Step) {
  if (move.check) return "check";
  return move.captured ? "capture" : "move";
}

function describeChange(before: Game, game: Game): string {
  const sentences = [
    game.ply > before.ply && describeMove(game.history.at(-1)),
    game.ply < before.ply && `The move is taken back. ${game.status}.`,
    before.draw_offer && !game.draw_offer && !game.ending && "The draw offer is off.",
    describeOffer(game),
    game.claims[0]?.text,
    game.ending?.text,
  ];
  return sentences.filter(Boolean).join(" ");
}
