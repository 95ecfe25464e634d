// What the pages share with `OwnChallenges`, which keeps the player's challenges in the lobby.
import { useEffect, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import type { GameSummary } from "../api/types";
import { fetchOwnChallenges } from "./api";

let known: GameSummary[] | undefined;
let asked = 0;
let gamesOnShow = 0;
const listeners = new Set<(challenges: GameSummary[]) => void>();

/** After a failure the list stays as it was, since each challenge's socket reports trouble. */
export async function refreshChallenges() {
  const turn = ++asked;
  const answer = await fetchOwnChallenges().catch((error) => void asApiError(error));
  if (!answer || turn !== asked) return;
  known = answer;
  for (const listener of listeners) listener(answer);
}

/** For a change of player, whose challenges are others. */
export function forgetChallenges() {
  asked++;
  known = undefined;
}

/** The player's open challenges, once they are known. */
export function useOwnChallenges(): GameSummary[] | undefined {
  const [challenges, setChallenges] = useState<GameSummary[]>();
  useEffect(() => {
    listeners.add(setChallenges);
    setChallenges(known);
    return () => listeners.delete(setChallenges);
  }, []);
  return challenges;
}

/** While this holds, an accepted challenge does not take the player away from the page. */
export function useBusyPlaying(isPlaying: boolean) {
  useEffect(() => {
    if (!isPlaying) return;
    gamesOnShow++;
    return () => gamesOnShow--;
  }, [isPlaying]);
}

export const isBusyPlaying = () => gamesOnShow > 0;
