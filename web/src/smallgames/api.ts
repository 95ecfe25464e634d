// The requests about small games, and the addresses of their pages.
import { bodyOf, client } from "../api/client";
import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type SmallGame = Schemas["SmallGame"];
export type SmallGameKind = Schemas["SmallGameKind"];
export type NewSmallGame = Schemas["NewSmallGame"];

const pathOf = (id: string) => ({ params: { path: { game_id: id } } });
const gameOf = (request: Parameters<typeof bodyOf>[0]) => bodyOf(request) as Promise<SmallGame>;

export const smallGameUrl = (kind: string, id?: string) =>
  id ? `/small-games/${kind}/${id}` : `/small-games/${kind}`;

export const fetchSmallGames = () => bodyOf(client.GET("/api/small-games"));

export const startGame = (body: NewSmallGame) => gameOf(client.POST("/api/small-games", { body }));

export const fetchGame = (id: string) =>
  gameOf(client.GET("/api/small-games/{game_id}", pathOf(id)));

export const fetchLink = (id: string) =>
  bodyOf(client.GET("/api/small-games/{game_id}/link", pathOf(id)));

export const joinGame = (id: string) =>
  gameOf(client.POST("/api/small-games/{game_id}/join", pathOf(id)));

export const playAgain = (id: string) =>
  gameOf(client.POST("/api/small-games/{game_id}/again", pathOf(id)));

export function sendMove({ id, version }: SmallGame, move: string) {
  const request = { ...pathOf(id), body: { move, version } };
  return gameOf(client.POST("/api/small-games/{game_id}/moves", request));
}

export function takeBack({ id, version }: SmallGame) {
  const request = { ...pathOf(id), body: { version } };
  return gameOf(client.POST("/api/small-games/{game_id}/takeback", request));
}
