import { ApiError, asApiError, socketUrl } from "./client";
import { fetchGame } from "./games";
import type { Game, Presence } from "./types";

/** The server's own reasons to close a socket, as the statuses that a request would get. */
const STATUS_OF_CLOSING: Record<number, number> = { 4404: 404, 4409: 409, 4429: 429, 1013: 503 };
const LOST = "The connection was lost.";
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 2000;
/** How long a socket may be silent before it is pinged, with a clock running and without. */
const [QUIET_WITH_CLOCK_MS, QUIET_MS] = [750, 2500];
/** How long after a ping the server counts as silent, and the connection as lost. */
const [SILENT_MS, LOST_MS] = [1000, 3500];

interface Watcher {
  onGame(game: Game): void;
  onPresence?(presence: Presence): void;
  /** Nothing has come since that `performance.now()`. A fresh game follows when something does. */
  onSilence?(since: number): void;
  /** Null once the connection is back. */
  onTrouble(trouble: ApiError | null): void;
}

/** Reports a game and each change to it, reconnecting until the returned function is called. */
export function watchGame(id: string, watcher: Watcher): () => void {
  const { onGame, onPresence, onSilence, onTrouble } = watcher;
  const watching = new AbortController();
  const { signal } = watching;
  let socket: WebSocket | undefined;
  let delay = FIRST_RETRY_MS;
  let silence: number | undefined;
  let lastHeard = performance.now();
  let isSilent = false;
  let hasClock = false;

  function report(game: Game) {
    if (signal.aborted) return;
    isSilent = false;
    hasClock = Boolean(game.clock?.running);
    onGame(game);
  }

  /**
   * A network that has died says nothing, so a quiet socket is asked whether it is there. Each
   * wait starts after the step before, so a background tab's late timers raise no false alarm.
   */
  function heard() {
    lastHeard = performance.now();
    clearTimeout(silence);
    silence = setTimeout(ping, hasClock ? QUIET_WITH_CLOCK_MS : QUIET_MS);
  }

  function ping() {
    if (socket?.readyState === WebSocket.OPEN) socket.send("ping");
    silence = setTimeout(() => {
      fallSilent();
      silence = setTimeout(() => drop(), LOST_MS - SILENT_MS);
    }, SILENT_MS);
  }

  function fallSilent() {
    isSilent = true;
    if (!signal.aborted) onSilence?.(lastHeard);
  }

  function onMessage({ data }: MessageEvent<string>) {
    delay = FIRST_RETRY_MS;
    onTrouble(null);
    if (data === "ping") socket?.send("pong");
    else if (data !== "pong") {
      const news = JSON.parse(data);
      if (news.presence) onPresence?.(news.presence);
      else report(news);
    }
    heard();
    if (!isSilent) return;
    isSilent = false;
    fetchGame(id).then(report, (error) => drop(asApiError(error).message));
  }

  function fail(trouble: ApiError) {
    if (signal.aborted) return;
    onTrouble(trouble);
    if (trouble.status === 404) return;
    setTimeout(connect, delay);
    delay = Math.min(delay * 2, LAST_RETRY_MS);
  }

  /** A dead network may never finish the closing handshake, so don't wait for it. */
  function drop(reason?: string, status?: number) {
    if (!socket) return;
    clearTimeout(silence);
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    fallSilent();
    fail(new ApiError(reason || LOST, status));
  }

  function listen(game: Game) {
    if (signal.aborted) return;
    report(game);
    socket = new WebSocket(socketUrl(`/api/games/${game.id}/live?presence=true&pings=true`));
    heard();
    socket.onmessage = onMessage;
    socket.onclose = ({ code, reason }) => drop(reason, STATUS_OF_CLOSING[code]);
  }

  /** A plain request goes first: it sets the player's cookie, and can say why it failed. */
  function connect() {
    if (!signal.aborted) fetchGame(id).then(listen, (error) => fail(asApiError(error)));
  }

  addEventListener("offline", () => drop(), { signal });
  connect();
  return () => {
    watching.abort();
    drop();
  };
}
