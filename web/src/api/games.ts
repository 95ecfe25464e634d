// The requests about games. Requests that only one folder makes are in that folder's api.ts.
import { type ApiResult, bodyOf, client, searching } from "./client";
import type { components } from "./schema";
import type { Action, Game, GameSummary, Hints, NewGame, Side } from "./types";

/** openapi-fetch widens the schema's pairs to lists, so a body with arrows is narrowed again. */
export const gameOf = (request: Promise<ApiResult<GameSummary>>) =>
  bodyOf(request) as Promise<Game>;

export const gameParams = (id: string) => ({ params: { path: { game_id: id } } });

export type GameMarks = components["schemas"]["GameMarks"];

export interface GameFilter {
  search?: string;
  outcome?: NonNullable<GameMarks["outcome"]>;
  reviewed?: boolean;
}

/** Cards show days and times in the browser's zone, so a search must read them in it too. */
export function withZone<Query extends GameFilter>(query: Query) {
  const zone = query.search ? Intl.DateTimeFormat().resolvedOptions().timeZone : undefined;
  return { params: { query: { ...query, zone } } };
}

export function listGames(
  query: GameFilter & { offset?: number; limit: number; unfinished?: boolean },
) {
  return bodyOf(client.GET("/api/games", withZone(query)));
}

export function createGame(body: NewGame) {
  return gameOf(client.POST("/api/games", { body }));
}

export function fetchGame(id: string) {
  return gameOf(client.GET("/api/games/{game_id}", gameParams(id)));
}

export function deleteGame(id: string) {
  return bodyOf(client.DELETE("/api/games/{game_id}", gameParams(id)));
}

/** `thought` is the seconds that the player took, from which the server finds the network's delay. */
export function sendMove(
  { id, ply, version }: Game,
  move: string,
  coach: boolean,
  thought: number,
) {
  const body = { move, ply, version, coach, thought };
  return gameOf(client.POST("/api/games/{game_id}/moves", { ...gameParams(id), body }));
}

export function sendAction({ id, version }: Game, action: Action, side: Side, move?: string) {
  const body = { action, side, version, move };
  return gameOf(client.POST("/api/games/{game_id}/actions", { ...gameParams(id), body }));
}

export function createRematch(id: string) {
  return gameOf(client.POST("/api/games/{game_id}/rematch", gameParams(id)));
}

export function dropRematch(id: string) {
  return gameOf(client.DELETE("/api/games/{game_id}/rematch", gameParams(id)));
}

export function fetchOpponents() {
  return bodyOf(client.GET("/api/opponents"));
}

export function fetchOutcome(id: string) {
  return bodyOf(client.GET("/api/games/{game_id}/outcome", gameParams(id)));
}

export function fetchHints(id: string) {
  const options = { ...searching, ...gameParams(id) };
  return bodyOf(client.GET("/api/games/{game_id}/hints", options)) as Promise<Hints>;
}
