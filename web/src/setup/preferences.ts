// The choices about games against the computer that this browser stores.
import { shownPlayer } from "../api/client";
import { readStored, storedFlag, writeStored } from "../ui/storage";

const key = () => `level-${shownPlayer.id}`;

/** The level of the last game against the computer that this player started in this browser. */
export const lastLevel = {
  get: () => Number(readStored(key())) || undefined,
  set: (level: number) => writeStored(key(), String(level)),
};

/** Whether the player wants to be warned of danger in games against the computer. */
export const coach = storedFlag("coach");
