// The requests that import or fetch games, list and undo imports, and queue reviews.
import { bodyOf, client } from "../api/client";
import { type GameFilter, withZone } from "../api/games";
import type { components, paths } from "../api/schema";

export type Account = components["schemas"]["Account"];
type ImportQuery = NonNullable<paths["/api/imports"]["post"]["parameters"]["query"]>;

export type Encoding = NonNullable<ImportQuery["encoding"]>;
export type PastImport = components["schemas"]["PastImport"];

const UNDO_TIMEOUT_MS = 120_000;

/** Uploads a file. There is no timeout, because it may wait for other imports and can be cancelled. */
export function importGames(file: Blob, id: string, signal: AbortSignal, encoding?: Encoding) {
  return bodyOf(
    client.POST("/api/imports", {
      params: { query: { id, encoding } },
      headers: { "content-type": "application/x-chess-pgn" },
      body: "",
      bodySerializer: () => file,
      fetch: (request) => fetch(request, { signal }),
    }),
  );
}

/** Undoes an import, or cancels one under way. The request outlives a tab that is being closed. */
export function undoImport(id: string) {
  return bodyOf(
    client.DELETE("/api/imports/{import_id}", {
      params: { path: { import_id: id } },
      fetch: (request) =>
        fetch(request, { keepalive: true, signal: AbortSignal.timeout(UNDO_TIMEOUT_MS) }),
    }),
  );
}

export function listImports(query: { offset?: number; limit: number }) {
  return bodyOf(client.GET("/api/imports", { params: { query } }));
}

export function listAccounts() {
  return bodyOf(client.GET("/api/accounts"));
}

/** There is no timeout, because the server has its own, and may have other players' to do first. */
export function fetchGames(body: components["schemas"]["Fetch"]) {
  return bodyOf(client.POST("/api/fetches", { body, fetch: (request) => fetch(request) }));
}

export function fetchReviewQueue(filter: GameFilter) {
  return bodyOf(client.GET("/api/review-queue", withZone(filter)));
}

export function queueReviews(filter: GameFilter) {
  return bodyOf(client.POST("/api/review-queue", withZone(filter)));
}

export function clearReviewQueue() {
  return bodyOf(client.DELETE("/api/review-queue"));
}
