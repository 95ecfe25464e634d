import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../../api/client";
import type { Game, Presence } from "../../api/types";
import { watchGame } from "../../api/watchGame";
import { held, noteArrival } from "./clockReading";

/** The newest known state of a game, and why it may be out of date. */
export function useLiveGame(id: string) {
  const [game, setGame] = useState<Game>();
  const [trouble, setTrouble] = useState<ApiError | null>(null);
  const [presence, setPresence] = useState<Presence>();
  const version = useRef(-1);

  /** Answers and broadcasts race each other, so an older state can arrive later. */
  function receive(next: Game) {
    // The same version is taken again, for its fresh clock: a device that slept has lost count.
    if (next.version < version.current) return;
    version.current = next.version;
    if (next.clock) noteArrival(next.clock);
    setGame(next);
  }

  /** Only the server knows whether this time is charged, so the page stops counting it. */
  function onSilence(since: number) {
    setGame((known) =>
      known?.clock?.running ? { ...known, clock: held(known.clock, since) } : known,
    );
  }

  useEffect(
    () =>
      watchGame(id, { onGame: receive, onPresence: setPresence, onSilence, onTrouble: setTrouble }),
    [id],
  );

  return { game, presence: trouble ? undefined : presence, trouble, receive };
}
