// The owner's requests about the club: its members, their games, removal and new sign-in links.

import { bodyOf, client } from "./client";
import type { components } from "./schema";

export type Member = components["schemas"]["Member"];

export const MEMBERS_A_PAGE = 50;
export const GAMES_A_PAGE = 6;

const slice = (page: number, limit: number) => ({ offset: (page - 1) * limit, limit });

export function fetchClub(page: number) {
  return bodyOf(client.GET("/api/club", { params: { query: slice(page, MEMBERS_A_PAGE) } }));
}

export function fetchGamesOf(member: string, page: number) {
  const params = { path: { member }, query: slice(page, GAMES_A_PAGE) };
  return bodyOf(client.GET("/api/club/{member}/games", { params }));
}

export function removeMember(member: string) {
  return bodyOf(client.DELETE("/api/club/{member}", { params: { path: { member } } }));
}

export function fetchNewLink(member: string, revoke_old: boolean) {
  const options = { params: { path: { member } }, body: { revoke_old } };
  return bodyOf(client.POST("/api/club/{member}/link", options));
}
