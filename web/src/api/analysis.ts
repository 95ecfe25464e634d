// The requests about a position that belongs to no game.
import { bodyOf, client, searching } from "./client";
import type { components } from "./schema";
import type { Explanation } from "./types";

type Schemas = components["schemas"];

export type EngineLine = Schemas["EngineLine"];
export type Line = Schemas["PositionRequest"];
export type MoveAnswer = Schemas["MoveAnswer"];
export type ThreatAnswer = Schemas["ThreatAnswer"];
export type Position = Schemas["Position"];

export function fetchPosition(body: Line) {
  return bodyOf(client.POST("/api/analysis/position", { body })) as Promise<Position>;
}

export function fetchLines(body: Line) {
  return bodyOf(client.POST("/api/analysis/lines", { ...searching, body })) as Promise<
    EngineLine[]
  >;
}

export function fetchMoveAnswer(body: Schemas["Question"]) {
  return bodyOf(client.POST("/api/analysis/move", { ...searching, body })) as Promise<MoveAnswer>;
}

export function fetchThreat(body: Line) {
  return bodyOf(
    client.POST("/api/analysis/threat", { ...searching, body }),
  ) as Promise<ThreatAnswer>;
}

export function fetchAttackers(fen: string, square: string) {
  const query = { fen, square };
  return bodyOf(client.GET("/api/attackers", { params: { query } })) as Promise<Explanation>;
}
