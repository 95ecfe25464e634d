import { act, renderHook } from "@testing-library/preact";
import { beforeEach, expect, test } from "vitest";
import { shownPlayer } from "../api/client";
import { useHistoryState } from "./useHistoryState";

beforeEach(async () => {
  history.replaceState(null, "");
  shownPlayer.id = "ann";
  const { result, unmount } = renderHook(() => useHistoryState("initial"));
  await act(() => result.current[1]("kept"));
  unmount();
});

const stateOnReturn = (isCurrent?: () => boolean) =>
  renderHook(() => useHistoryState("initial", isCurrent)).result.current[0];

test("the same player finds the state again", () => {
  expect(stateOnReturn()).toBe("kept");
});

test("another player does not", () => {
  shownPlayer.id = "bob";
  expect(stateOnReturn()).toBe("initial");
});

test("state that is out of date is dropped", () => {
  expect(stateOnReturn(() => false)).toBe("initial");
});
