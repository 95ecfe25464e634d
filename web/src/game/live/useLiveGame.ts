import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../../api/client";
import type { Game, Presence } from "../../api/types";
import { watchGame } from "../../api/watchGame";
import { freeze, recordArrival } from "../clock/clockReading";

/** Returns the newest known state of a game, and an `error` while the connection is down. */
export function useLiveGame(id: string) {
  const [game, setGame] = useState<Game>();
  const [error, setError] = useState<ApiError | null>(null);
  const [presence, setPresence] = useState<Presence>();
  const version = useRef(-1);

  /** Takes a state from a response or the socket. They race, so an older version is ignored. */
  function receive(next: Game) {
    // The same version is taken again, for its fresh clock: a device that slept has lost count.
    if (next.version < version.current) return;
    version.current = next.version;
    if (next.clock) recordArrival(next.clock);
    setGame(next);
  }

  /** Only the server knows whether this time is charged, so the page stops counting it. */
  function onSilence(since: number) {
    setGame((known) =>
      known?.clock?.running ? { ...known, clock: freeze(known.clock, since) } : known,
    );
  }

  useEffect(
    () => watchGame(id, { onGame: receive, onPresence: setPresence, onSilence, onError: setError }),
    [id],
  );

  return { game, presence: error ? undefined : presence, error, receive };
}
