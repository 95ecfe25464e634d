import { bodyOf, client } from "../api/client";
import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type Attempt = Schemas["Attempt"];
export type Course = Schemas["Course"];
export type Lesson = Schemas["Lesson"];
export type LessonCard = Schemas["LessonCard"];
export type Page = Schemas["Page"];
export type PagePicture = Schemas["PagePicture"];
export type Scene = Schemas["Scene"];
export type Teaching = Schemas["Teaching"];
export type Verdict = Schemas["Verdict"];

// Each body has arrows, which openapi-fetch widens from pairs to lists.

export function fetchCourse() {
  return bodyOf(client.GET("/api/lessons")) as Promise<Course>;
}

export function fetchRules() {
  return bodyOf(client.GET("/api/rules")) as Promise<Teaching[]>;
}

export function fetchLesson(id: string) {
  const params = { path: { lesson_id: id } };
  return bodyOf(client.GET("/api/lessons/{lesson_id}", { params })) as Promise<Lesson>;
}

export function sendEntries(id: string, number: number, body: Schemas["Entries"]) {
  const params = { path: { lesson_id: id, number } };
  const request = client.POST("/api/lessons/{lesson_id}/exercises/{number}", { params, body });
  return bodyOf(request) as Promise<Attempt>;
}
