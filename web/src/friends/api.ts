// The requests about invitations, challenges and the lobby.
import { bodyOf, client } from "../api/client";
import { gameOf, gameParams } from "../api/games";

/** The query tells the game's page that the visitor comes for the seat, which may be gone by then. */
export const joinUrl = (id: string) => `/games/${id}?to=join`;

export const joinGame = (id: string) =>
  gameOf(client.POST("/api/games/{game_id}/join", gameParams(id)));
export const claimGame = (id: string) =>
  gameOf(client.POST("/api/games/{game_id}/claim", gameParams(id)));
export const fetchInvitation = (id: string) =>
  bodyOf(client.POST("/api/games/{game_id}/invitation", gameParams(id)));
export const setListed = (id: string, listed: boolean) =>
  bodyOf(client.PUT("/api/games/{game_id}/listing", { ...gameParams(id), body: { listed } }));
export const findCode = (code: string) => bodyOf(client.POST("/api/codes", { body: { code } }));
export const fetchOwnChallenges = () => bodyOf(client.GET("/api/challenges"));
export const fetchLobby = () => bodyOf(client.GET("/api/lobby"));
