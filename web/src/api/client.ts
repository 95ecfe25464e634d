// The typed HTTP client. Each request names the player whom the page shows.
import createClient from "openapi-fetch";
import { t } from "../messages/translate";
import type { paths } from "./schema";
import type { Refusal } from "./types";

const TIMEOUT_MS = 15_000;
const SEARCH_TIMEOUT_MS = 120_000;
const PLAYER_HEADER = "Kibitz-Player";
const MISMATCH_HEADER = "Kibitz-Player-Changed";

/** A failed request. Its message is translated. It has no status if no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly refusal?: Refusal,
  ) {
    super(message);
  }
}

/** Returns the error if it is a failed request. Any other is a bug, and is thrown again. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

export const client = createClient<paths>({
  // After Back, a browser would answer from its cache, with what an earlier player was told.
  cache: "no-store",
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
});

/** The options of a request that waits for an engine, which on a busy server takes its turn. */
export const searching = {
  fetch: (request: Request) => fetch(request, { signal: AbortSignal.timeout(SEARCH_TIMEOUT_MS) }),
};

/**
 * The player whom the page shows, and whom each request names. `events` has "mismatch" when the
 * server finds the browser to be somebody else, and "restored" once it is that player again.
 */
export const shownPlayer = { id: undefined as string | undefined, events: new EventTarget() };

/** Returns the header that makes a request act as this player, or fail. */
export const playerHeader = (id: string) => ({ [PLAYER_HEADER]: id });

client.use({
  onRequest({ request, schemaPath }) {
    // That route is how a page learns who the browser's player is.
    const isExempt = schemaPath === "/api/me" || request.headers.has(PLAYER_HEADER);
    if (shownPlayer.id && !isExempt) request.headers.set(PLAYER_HEADER, shownPlayer.id);
  },
  onResponse({ response }) {
    if (response.headers.has(MISMATCH_HEADER)) {
      shownPlayer.events.dispatchEvent(new Event("mismatch"));
    }
  },
});

export type ApiResult<T> = { data?: T; error?: unknown; response: Response };

/** Resolves to a successful response's body, and otherwise rejects with an ApiError. */
export async function bodyOf<T>(request: Promise<ApiResult<T>>): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError(t("api-unreachable"));
  });
  if (response.ok) return data as T;
  const { detail, refusal } = (error ?? {}) as { detail?: unknown; refusal?: Refusal };
  const message = refusal?.text ?? (typeof detail === "string" ? detail : t("api-unexpected"));
  throw new ApiError(message, response.status, refusal);
}

/** Returns a URL that names the page's player, for a request that cannot send a header. */
export function urlWithPlayer(path: string): string {
  const url = new URL(path, location.origin);
  if (shownPlayer.id) url.searchParams.set("player", shownPlayer.id);
  return url.href;
}

/** Returns the URL of a WebSocket on this server, for the player whom the page shows. */
export function socketUrl(path: string): string {
  return urlWithPlayer(path).replace("http", "ws");
}
