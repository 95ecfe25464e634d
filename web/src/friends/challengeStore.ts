// The player's own open challenges, as state that the pages share with `OwnChallenges`.
import { useEffect, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import type { GameSummary } from "../api/types";
import { fetchOwnChallenges } from "./api";

let known: GameSummary[] | undefined;
let latestRequest = 0;
let gamesBeingPlayed = 0;
const listeners = new Set<(challenges: GameSummary[]) => void>();

/** Reloads the list. A failure is ignored, since each challenge's socket reports it. */
export async function refreshChallenges() {
  const request = ++latestRequest;
  const answer = await fetchOwnChallenges().catch((error) => void asApiError(error));
  if (!answer || request !== latestRequest) return;
  known = answer;
  for (const listener of listeners) listener(answer);
}

/** Empties the list and ignores answers under way. It is called when the player changes. */
export function forgetChallenges() {
  latestRequest++;
  known = undefined;
}

/** Returns the player's open challenges, or undefined until they are loaded. */
export function useOwnChallenges(): GameSummary[] | undefined {
  const [challenges, setChallenges] = useState<GameSummary[]>();
  useEffect(() => {
    listeners.add(setChallenges);
    setChallenges(known);
    return () => listeners.delete(setChallenges);
  }, []);
  return challenges;
}

/** While `isPlaying` is true, an accepted challenge does not take the player away from the page. */
export function useBusyPlaying(isPlaying: boolean) {
  useEffect(() => {
    if (!isPlaying) return;
    gamesBeingPlayed++;
    return () => gamesBeingPlayed--;
  }, [isPlaying]);
}

export const isBusyPlaying = () => gamesBeingPlayed > 0;
