import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Refusal } from "./types";

const PATIENCE_MS = 15_000;
const PLAYER_HEADER = "Kibitz-Player";
const MISMATCH_HEADER = "Kibitz-Player-Changed";
const UNREACHABLE = "Kibitz can't be reached. Check that it is still running, then try again.";
const UNEXPECTED = "Kibitz could not do that. Please try again.";

/** A failed request. Its message is fit to show; without a status, no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly refusal?: Refusal,
  ) {
    super(message);
  }
}

/** Anything but a failed request is a bug, and must not be passed off as one. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

export const client = createClient<paths>({
  // After Back, a browser would answer from its cache, with what an earlier player was told.
  cache: "no-store",
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }),
});

/**
 * The player whom the page shows, and whom each request names. `events` has "mismatch" when the
 * server finds the browser to be somebody else, and "restored" once it is that player again.
 */
export const shownPlayer = { id: undefined as string | undefined, events: new EventTarget() };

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

export type Answer<T> = { data?: T; error?: unknown; response: Response };

export async function bodyOf<T>(request: Promise<Answer<T>>): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError(UNREACHABLE);
  });
  if (response.ok) return data as T;
  const { detail, refusal } = (error ?? {}) as { detail?: unknown; refusal?: Refusal };
  const message = refusal?.text ?? (typeof detail === "string" ? detail : UNEXPECTED);
  throw new ApiError(message, response.status, refusal);
}

/** The address of a route that names the page's player, for a request that cannot send a header. */
export function urlWithPlayer(path: string): string {
  const address = new URL(path, location.origin);
  if (shownPlayer.id) address.searchParams.set("player", shownPlayer.id);
  return address.href;
}

/** The address of a WebSocket on this server, for the player whom the page shows. */
export function socketUrl(path: string): string {
  return urlWithPlayer(path).replace("http", "ws");
}
