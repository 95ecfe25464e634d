// Follows a game over a WebSocket. partysocket reconnects it, and a heartbeat finds it dead.
import ReconnectingWebSocket from "partysocket/ws";
import { t } from "../messages/translate";
import { ApiError, asApiError, socketUrl } from "./client";
import { fetchGame } from "./games";
import type { Game, Presence } from "./types";

/** The server's close codes, as the HTTP statuses that a request would get. */
const STATUS_OF_CLOSE_CODE: Record<number, number> = { 4404: 404, 4409: 409, 4429: 429, 1013: 503 };

const SOCKET_OPTIONS = {
  minReconnectionDelay: 400,
  maxReconnectionDelay: 2000,
  reconnectionDelayGrowFactor: 2,
  // The heartbeat gives up on a handshake sooner than this.
  connectionTimeout: 10_000,
  // Only pings and pongs are sent, and they mean nothing on a later connection.
  maxEnqueuedMessages: 0,
};

/** How long a socket may be idle before it is pinged, with a clock running and without. */
const [IDLE_WITH_CLOCK_MS, IDLE_MS] = [750, 2500];
/** How long after a ping the server counts as silent, and the connection as lost. */
const [SILENT_MS, LOST_MS] = [1000, 3500];

export interface GameListener {
  onGame(game: Game): void;
  onPresence?(presence: Presence): void;
  /** Nothing has come since that `performance.now()`. A fresh game follows when something does. */
  onSilence?(since: number): void;
  /** Receives why the connection is down, and null whenever it proves to be up. */
  onError(error: ApiError | null): void;
}

/** Reports a game and each change to it, until it is deleted or the returned function is called. */
export function watchGame(id: string, listener: GameListener): () => void {
  const socket = new ReconnectingWebSocket(prepareConnection, null, SOCKET_OPTIONS);
  let isStopped = false;
  let isConnected = false;
  let isSilent = false;
  let isClockRunning = false;
  let lastHeard = performance.now();
  let heartbeat: number | undefined;

  /** A plain request goes before each socket: it sets the cookie, and can say why it failed. */
  async function prepareConnection(): Promise<string> {
    try {
      if (!isStopped) reportGame(await fetchGame(id));
    } catch (error) {
      reportFailure(asApiError(error));
      throw error;
    }
    isConnected = !isStopped;
    restartHeartbeat();
    return socketUrl(`/api/games/${encodeURIComponent(id)}/live?presence=true&pings=true`);
  }

  function reportGame(game: Game) {
    if (isStopped) return;
    isSilent = false;
    isClockRunning = Boolean(game.clock?.running);
    listener.onGame(game);
  }

  function reportFailure(error: ApiError) {
    if (isStopped) return;
    listener.onError(error);
    if (error.status === 404) stop();
  }

  function reportSilence() {
    isSilent = true;
    listener.onSilence?.(lastHeard);
  }

  /**
   * A dead network closes no socket, so an idle one is pinged. Each wait starts after the step
   * before it, so that the late timers of a background tab raise no false alarm.
   */
  function restartHeartbeat() {
    lastHeard = performance.now();
    clearTimeout(heartbeat);
    if (isConnected) heartbeat = setTimeout(ping, isClockRunning ? IDLE_WITH_CLOCK_MS : IDLE_MS);
  }

  function ping() {
    socket.send("ping");
    heartbeat = setTimeout(() => {
      heartbeat = setTimeout(reconnect, LOST_MS - SILENT_MS);
      reportSilence();
    }, SILENT_MS);
  }

  function onMessage({ data }: MessageEvent<string>) {
    listener.onError(null);
    if (data === "ping") socket.send("pong");
    else if (data !== "pong") {
      const update = JSON.parse(data);
      if (update.presence) listener.onPresence?.(update.presence);
      else reportGame(update);
    }
    restartHeartbeat();
    if (!isSilent) return;
    // The page stopped its clocks during the silence, and needs their true times.
    isSilent = false;
    fetchGame(id).then(reportGame, reconnect);
  }

  /** partysocket also sends a close event after a failed `prepareConnection`, which is ignored. */
  function onDisconnect(reason?: string, status?: number) {
    if (!isConnected) return;
    isConnected = false;
    clearTimeout(heartbeat);
    reportSilence();
    reportFailure(new ApiError(reason || t("api-connection-lost"), status));
  }

  function reconnect() {
    if (!isConnected) return;
    onDisconnect();
    if (!isStopped) socket.reconnect();
  }

  function stop() {
    isStopped = true;
    isConnected = false;
    clearTimeout(heartbeat);
    removeEventListener("offline", reconnect);
    socket.close();
  }

  socket.addEventListener("message", onMessage);
  // For `addEventListener`, partysocket copies its own close events with the wrong code and reason.
  socket.onclose = ({ code, reason }) => onDisconnect(reason, STATUS_OF_CLOSE_CODE[code]);
  addEventListener("offline", reconnect);
  return stop;
}
