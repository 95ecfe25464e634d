// The requests that start, follow and cancel a game's review, and that judge a retried move.
import { bodyOf, client, searching } from "../api/client";
import { gameParams } from "../api/games";
import type { components } from "../api/schema";
import type { Side } from "../api/types";
import type { Verdict } from "../study/verdict";

type Schemas = components["schemas"];

export type BetterMove = Schemas["BetterMove"];
export type Review = Schemas["Review"];
export type ReviewedMove = Schemas["ReviewedMove"];
export type ReviewStatus = Schemas["ReviewStatus"];

export function fetchReview(id: string) {
  return bodyOf(client.GET("/api/games/{game_id}/review", gameParams(id))) as Promise<ReviewStatus>;
}

export function startReview(id: string, again = false) {
  const params = { path: { game_id: id }, query: again ? { again } : {} };
  return bodyOf(client.POST("/api/games/{game_id}/review", { params })) as Promise<ReviewStatus>;
}

export function cancelReview(id: string) {
  return bodyOf(client.DELETE("/api/games/{game_id}/review", gameParams(id)));
}

export function chooseSides(id: string, sides: Side[]) {
  const request = client.POST("/api/games/{game_id}/review/sides", {
    ...gameParams(id),
    body: { sides },
  });
  return bodyOf(request) as Promise<ReviewStatus>;
}

export function sendRetry(id: string, ply: number, move: string) {
  const options = { ...searching, ...gameParams(id), body: { ply, move } };
  return bodyOf(client.POST("/api/games/{game_id}/review/retries", options)) as Promise<Verdict>;
}
