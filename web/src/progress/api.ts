// The request for the player's progress over time.
import { bodyOf, client } from "../api/client";
import type { components } from "../api/schema";

export type Progress = components["schemas"]["PlayerProgress"];

export function fetchProgress() {
  return bodyOf(client.GET("/api/progress"));
}
