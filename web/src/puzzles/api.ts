// The requests for puzzles. `moves` always holds all of the player's answers so far, oldest first.
import { bodyOf, client, searching } from "../api/client";
import type { components } from "../api/schema";
import type { Hints } from "../api/types";

type Schemas = components["schemas"];

export type Habit = Schemas["Habit"];
export type Practice = Schemas["PuzzlePractice"];
export type Puzzle = Schemas["Puzzle"];
export type Streak = Schemas["Streak"];

const puzzleParams = (id: string) => ({ params: { path: { puzzle_id: id } } });

export function fetchPractice() {
  return bodyOf(client.GET("/api/practice"));
}

export function fetchNextPuzzle(query: { theme?: string; skip?: string; game?: string }) {
  return bodyOf(client.GET("/api/practice/next", { params: { query } }));
}

export function fetchPuzzle(id: string) {
  return bodyOf(client.GET("/api/puzzles/{puzzle_id}", puzzleParams(id))) as Promise<Puzzle>;
}

export function sendAnswers(id: string, moves: string[]) {
  const request = client.POST("/api/puzzles/{puzzle_id}/answers", {
    ...searching,
    ...puzzleParams(id),
    body: { moves },
  });
  return bodyOf(request) as Promise<Puzzle>;
}

export function fetchPuzzleHints(id: string, moves: string[]) {
  const request = client.POST("/api/puzzles/{puzzle_id}/hints", {
    ...puzzleParams(id),
    body: { moves },
  });
  return bodyOf(request) as Promise<Hints>;
}

export function fetchStreak() {
  return bodyOf(client.GET("/api/streak")) as Promise<Streak>;
}

/** Starts a streak, or fetches the one that is under way. */
export function startStreak() {
  return bodyOf(client.POST("/api/streak")) as Promise<Streak>;
}

export function sendStreakAnswers(id: string, moves: string[]) {
  const options = { ...searching, ...puzzleParams(id), body: { moves } };
  return bodyOf(client.POST("/api/streak/{puzzle_id}/answers", options)) as Promise<Streak>;
}
