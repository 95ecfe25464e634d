import { bodyOf, client } from "../api/client";
import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type EngineLine = Schemas["EngineLine"];
export type Line = Schemas["Line"];
export type Position = Schemas["Position"];

export function fetchPosition(body: Line) {
  return bodyOf(client.POST("/api/analysis/position", { body })) as Promise<Position>;
}

export function fetchLines(body: Line) {
  return bodyOf(client.POST("/api/analysis/lines", { body }));
}
