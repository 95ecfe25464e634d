import { useLocation } from "preact-iso/router";
import { createGame } from "../api/games";
import type { NewGame } from "../api/types";
import { useRequest } from "../api/useRequest";
import { lastCharacter } from "./preferences";

/** Starts a game and goes to its page. */
export function useNewGame() {
  const { route } = useLocation();
  const { run, problem } = useRequest();

  const start = (options: Partial<NewGame>) =>
    run(async () => {
      const game = await createGame({ opponent: "same_screen", ...options });
      if (game.character) lastCharacter.set(game.character);
      route(`/games/${game.id}`);
    });

  return { start, problem };
}
