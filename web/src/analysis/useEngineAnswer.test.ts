import { act, renderHook } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { useEngineAnswer } from "./useEngineAnswer";

afterEach(() => vi.useRealTimers());

test("while one search runs, only the latest of the later requests is sent", async () => {
  vi.useFakeTimers();
  const finish: Record<string, (answer: string) => void> = {};
  const load = (move: string) =>
    new Promise<string>((resolve) => {
      finish[move] = resolve;
    });
  const pause = () => act(async () => void (await vi.advanceTimersByTimeAsync(1000)));
  const { result, rerender } = renderHook((move: string) => useEngineAnswer(move, load), {
    initialProps: "e4",
  });
  for (const move of ["e5", "Nf3"]) {
    await pause();
    rerender(move);
  }
  await pause();
  expect(Object.keys(finish)).toEqual(["e4"]);

  finish.e4?.("about e4");
  await pause();
  expect(Object.keys(finish)).toEqual(["e4", "Nf3"]);
  expect(result.current.answer).toBeUndefined();
  finish.Nf3?.("about Nf3");
  await pause();
  expect(result.current.answer).toBe("about Nf3");
});
