import { shownPlayer } from "../api/client";
import { recall, remember } from "../ui/remembered";

const key = () => `level-${shownPlayer.id}`;

/** The level of the last game against the computer that this player started in this browser. */
export const lastLevel = {
  get: () => Number(recall(key())) || undefined,
  set: (level: number) => remember(key(), String(level)),
};
