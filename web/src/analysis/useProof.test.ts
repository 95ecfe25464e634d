import { act, renderHook } from "@testing-library/preact";
import { beforeEach, expect, test, vi } from "vitest";
import type { PlayedMove } from "../api/types";
import { parseQuestion } from "./question";
import { READING_MS, STEP_MS, useProof } from "./useProof";

const LINE = ["a", "b", "c"].map((words) => ({ words }) as PlayedMove);
const elapse = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

beforeEach(() => void vi.useFakeTimers());

function open() {
  return renderHook(({ key, line }) => useProof(key, line, 2), {
    initialProps: { key: "first", line: [] as PlayedMove[] },
  });
}

test("a proof is played once it has come and been read, and afresh for the next question", async () => {
  const { result, rerender } = open();
  await elapse(READING_MS);
  rerender({ key: "first", line: LINE });
  expect(result.current.step).toBeUndefined();
  await elapse(READING_MS);
  expect(result.current).toMatchObject({ step: 2, isPlaying: true });
  await elapse(STEP_MS);
  expect(result.current).toMatchObject({ step: 3, isPlaying: false });
  rerender({ key: "second", line: [] });
  rerender({ key: "first", line: LINE });
  expect(result.current).toMatchObject({ step: undefined, isPlaying: true });
});

test("stepping by hand stops a proof, even one that has yet to come", async () => {
  const { result, rerender } = open();
  await act(() => result.current.show(0));
  rerender({ key: "first", line: LINE });
  await elapse(READING_MS);
  expect(result.current).toMatchObject({ step: 0, isPlaying: false });
});

test("a URL asks a question only if it names a move or the threat", () => {
  const question = { from: 3, tried: ["e2e4", "e7e5"], threat: false };
  expect(parseQuestion({ from: "3", try: "e2e4 e7e5" })).toEqual(question);
  expect(parseQuestion({ from: "3", ask: "threat" })?.threat).toBe(true);
  expect([parseQuestion({ from: "3" }), parseQuestion({ from: "-1", try: "e2e4" })]).toEqual([
    undefined,
    undefined,
  ]);
});
