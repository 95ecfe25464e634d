import { act, renderHook } from "@testing-library/preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/client";
import { fetchGame, type SmallGame } from "./api";
import { POLL_MS, REPLY_DELAY_MS, useSmallGame } from "./useSmallGame";

vi.mock("./api");
beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.resetAllMocks();
});

const gameAt = (version: number, plies: number, rest: object = {}) =>
  ({
    id: "a",
    version,
    opponent: "computer",
    history: Array(plies).fill({}),
    legal: [{}],
    ...rest,
  }) as SmallGame;
const wait = (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));

test("the computer's reply is shown a moment after the player's move", async () => {
  const { result } = renderHook(() => useSmallGame(gameAt(0, 0)));
  act(() => result.current.update(gameAt(1, 2)));
  expect(result.current.ply).toBe(1);
  await wait(REPLY_DELAY_MS);
  expect(result.current.ply).toBe(2);
});

test("an answer that was overtaken is dropped", () => {
  const { result } = renderHook(() => useSmallGame(gameAt(3, 4)));
  act(() => result.current.update(gameAt(2, 2)));
  expect(result.current.game.version).toBe(3);
});

test("a friend's move is asked for until it comes, also through an outage", async () => {
  const waiting = gameAt(1, 1, { opponent: "friend", legal: [] });
  vi.mocked(fetchGame)
    .mockRejectedValueOnce(new ApiError("offline"))
    .mockResolvedValue(gameAt(2, 2, { opponent: "friend" }));
  const { result } = renderHook(() => useSmallGame(waiting));
  await wait(POLL_MS);
  expect(result.current.problem).toBe("offline");
  await wait(POLL_MS);
  expect([result.current.ply, result.current.problem]).toEqual([2, undefined]);
  await wait(5 * POLL_MS);
  expect(fetchGame).toHaveBeenCalledTimes(2);
});
