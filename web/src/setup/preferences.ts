// The choices about games against the computer that this browser stores.
import { shownPlayer } from "../api/client";
import { readStored, storedFlag, writeStored } from "../ui/storage";

const key = () => `character-${shownPlayer.id}`;

/** The character of the last game against the computer that this player started in this browser. */
export const lastCharacter = {
  get: () => readStored(key()),
  set: (id: string) => writeStored(key(), id),
};

/** Whether the player wants to be warned of danger in games against the computer. */
export const coach = storedFlag("coach");
