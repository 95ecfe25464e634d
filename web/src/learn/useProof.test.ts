import { act, renderHook } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import type { Attempt } from "./api";
import { useProof } from "./useProof";

function missWith(...fens: string[]): Attempt["feedback"] {
  const proof = fens.map((fen) => ({ fen, check: null, last_move: [], squares: [], arrows: [] }));
  return { kind: "missed", text: "", squares: [], arrows: [], shown: null, proof };
}

afterEach(() => vi.useRealTimers());

test("a refutation plays when asked, stops at its end, and goes with its feedback", () => {
  vi.useFakeTimers();
  const { result, rerender } = renderHook(useProof, { initialProps: missWith("a", "b") });
  expect(result.current.picture).toBeUndefined();
  act(() => result.current.play?.());
  expect(result.current.picture?.fen).toBe("a");
  for (const _ of [1, 2]) act(() => void vi.runAllTimers());
  expect(result.current.picture?.fen).toBe("b");
  rerender(missWith("c"));
  expect(result.current.picture).toBeUndefined();
});

test("there is nothing to play without a refutation", () => {
  expect(renderHook(() => useProof(missWith())).result.current.play).toBeUndefined();
});
