// The requests of the course's pages.
import { bodyOf, client, searching } from "../api/client";
import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type Attempt = Schemas["Attempt"];
export type Course = Schemas["Course"];
export type ExerciseView = Schemas["ExerciseView"];
export type FeedbackKind = Schemas["Feedback"]["kind"];
export type Lesson = Schemas["Lesson"];
export type LessonCard = Schemas["LessonCard"];
export type Page = Schemas["Page"];
export type PagePicture = Schemas["PagePicture"];
export type LessonText = Schemas["LessonText"];

// The responses are cast because openapi-fetch widens their arrows from pairs to lists.

let queue: Promise<unknown> = Promise.resolve();

/** Runs a request after those before it, so that the next page reads what this one has saved. */
export function inOrder<T>(request: () => Promise<T>): Promise<T> {
  const outcome = queue.then(request);
  queue = outcome.catch(() => {});
  return outcome;
}

export function fetchCourse() {
  return inOrder(() => bodyOf(client.GET("/api/lessons"))) as Promise<Course>;
}

export function fetchRules() {
  return bodyOf(client.GET("/api/rules")) as Promise<LessonText[]>;
}

export function fetchLesson(id: string) {
  const params = { path: { lesson_id: id } };
  const request = () => bodyOf(client.GET("/api/lessons/{lesson_id}", { params }));
  return inOrder(request) as Promise<Lesson>;
}

export function retakeTest({ id, retake_count }: Lesson) {
  const params = { path: { lesson_id: id } };
  const body = { retake_count };
  return bodyOf(client.POST("/api/lessons/{lesson_id}/retake", { params, body }));
}

const EXERCISE = "/api/lessons/{lesson_id}/exercises/{number}";

/** With `keepalive`, a request still arrives when its page is closed or reloaded. */
function exerciseOptions(id: string, number: number) {
  return { params: { path: { lesson_id: id, number } }, keepalive: true };
}

export function sendEntries(id: string, number: number, body: Schemas["Entries"]) {
  return bodyOf(
    client.POST(EXERCISE, { ...searching, ...exerciseOptions(id, number), body }),
  ) as Promise<Attempt>;
}

export function saveDraft(id: string, number: number, body: Schemas["Draft"]) {
  return bodyOf(client.PUT(`${EXERCISE}/draft`, { ...exerciseOptions(id, number), body }));
}

export function restartExercise(id: string, number: number) {
  return bodyOf(client.DELETE(EXERCISE, exerciseOptions(id, number)));
}
