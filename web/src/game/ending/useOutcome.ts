import { useEffect, useState } from "preact/hooks";
import { fetchOutcome } from "../../api/games";
import type { Game } from "../../api/types";
import { useLoaded } from "../../api/useLoaded";
import { announce } from "../../ui/announce";

/**
 * Loads what the player's finished game against a character counted for. A victory is celebrated
 * only if it was won on this page, and not each time that the game is opened.
 */
export function useOutcome(game: Game) {
  const [wasRunning] = useState(!game.over);
  const hasOutcome = Boolean(game.over && game.character && game.seats.length > 0);
  const load = async () => (hasOutcome ? fetchOutcome(game.id) : undefined);
  const { data: outcome } = useLoaded(load, hasOutcome);
  const celebrates = wasRunning && Boolean(outcome?.victory);
  useEffect(() => {
    if (celebrates && outcome?.text) announce(outcome.text);
  }, [celebrates]);
  return { outcome, celebrates };
}
