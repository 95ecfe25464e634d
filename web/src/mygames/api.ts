// The requests that import games, list past imports and undo one.
import { bodyOf, client } from "../api/client";
import type { components } from "../api/schema";

export type PastImport = components["schemas"]["PastImport"];

const UNDO_TIMEOUT_MS = 120_000;

/** Uploads a file. There is no timeout, because it may wait for other imports and can be cancelled. */
export function importGames(file: Blob, id: string, signal: AbortSignal) {
  return bodyOf(
    client.POST("/api/imports", {
      params: { query: { id } },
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
