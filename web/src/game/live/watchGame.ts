import { ApiError, asApiError, socketAddress } from "../../api/client";
import { fetchGame } from "../../api/games";
import type { Game, Presence } from "../../api/types";

/** The server's own reasons to close a socket, as the statuses that a request would get. */
const STATUS_OF_CLOSING: Record<number, number> = { 4404: 404, 4429: 429, 1013: 503 };
const LOST = "The connection was lost.";
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 2000;
const SILENCE_MS = 2500;

interface Watcher {
  onGame(game: Game): void;
  onPresence(presence: Presence): void;
  /** Null once the connection is back. */
  onTrouble(trouble: ApiError | null): void;
}

/** Reports a game and each change to it, reconnecting until the returned function is called. */
export function watchGame(id: string, { onGame, onPresence, onTrouble }: Watcher): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let socket: WebSocket | undefined;
  let delay = FIRST_RETRY_MS;
  let silence: number | undefined;

  /** A network that has died says nothing, so a silent socket is asked whether it is there. */
  function heard() {
    clearTimeout(silence);
    silence = setTimeout(() => {
      if (socket?.readyState === WebSocket.OPEN) socket.send("ping");
      silence = setTimeout(() => drop(), SILENCE_MS);
    }, SILENCE_MS);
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
    fail(new ApiError(reason || LOST, status));
  }

  function listen(game: Game) {
    if (signal.aborted) return;
    onGame(game);
    socket = new WebSocket(socketAddress(`/api/games/${game.id}/live?presence=true`));
    heard();
    socket.onmessage = (event) => {
      delay = FIRST_RETRY_MS;
      onTrouble(null);
      heard();
      if (event.data === "pong") return;
      const news = JSON.parse(event.data);
      if (news.presence) onPresence(news.presence);
      else onGame(news);
    };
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
