// The request for the player's plan for the day.
import { bodyOf, client } from "../api/client";
import type { components } from "../api/schema";
import { inOrder } from "../learn/api";

export type PlanStep = components["schemas"]["PlanStep"];

/** It waits for a lesson's last answer to be saved, so that the lesson is ticked off. */
export function fetchToday() {
  const query = { zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  const request = () => bodyOf(client.GET("/api/today", { params: { query } }));
  return inOrder(request) as Promise<{ steps: PlanStep[] | null }>;
}
