import { act, renderHook } from "@testing-library/preact";
import { beforeEach, expect, test, vi } from "vitest";
import { elapse, type FakeServer, startFakeServer } from "../../testing/fakeServer";
import { gameAfter } from "../../testing/games";
import type { Puzzle } from "./api";
import { REPLY_DELAY_MS, useSolving } from "./useSolving";

vi.mock("../ui/sound");

/** Builds a puzzle whose moves begin with the opponent's, so that every second one is an answer. */
function puzzleAfter(played: string, fields: Partial<Puzzle> = {}): Puzzle {
  const { history, moves } = gameAfter(played);
  const answers = moves.filter((_, index) => index % 2);
  return { id: "p1", history, answers, solved: false, verdict: null, ...fields } as Puzzle;
}

function verdictOn(move: string, good: boolean) {
  return { verdict: { good, move: gameAfter(move).history[0] } as Puzzle["verdict"] };
}

const FRESH = puzzleAfter("f2f3");
const HALF_SOLVED = puzzleAfter("f2f3 e7e5 g2g4", verdictOn("e7e5", true));
const FAILED = puzzleAfter("f2f3 e7e5 g2g4", verdictOn("a7a6", false));
const SOLVED = puzzleAfter("f2f3 e7e5 g2g4 d8h4", { ...verdictOn("d8h4", true), solved: true });

let server: FakeServer;
beforeEach(() => {
  server = startFakeServer();
  history.replaceState(null, "");
});

function openPuzzle(initial: Puzzle) {
  const { result, unmount } = renderHook(() => useSolving(initial));
  async function answer(move: string, response: Puzzle) {
    result.current.answer(move);
    await elapse();
    await server.lastRequest.respond(response);
  }
  const goTo = (ply: number) => act(() => result.current.goTo(ply));
  const moveOnBoard = () => result.current.history[result.current.ply - 1]?.uci;
  return { result, unmount, answer, goTo, moveOnBoard };
}

test("the opponent's first move, and each reply, is shown after a pause", async () => {
  const { answer, moveOnBoard } = openPuzzle(FRESH);
  expect(moveOnBoard()).toBeUndefined();
  await elapse(REPLY_DELAY_MS);
  expect(moveOnBoard()).toBe("f2f3");
  await answer("e7e5", HALF_SOLVED);
  expect(moveOnBoard()).toBe("e7e5");
  await elapse(REPLY_DELAY_MS);
  expect(moveOnBoard()).toBe("g2g4");
});

test("a puzzle without a first move by the opponent can be answered at once", () => {
  const { result } = openPuzzle(puzzleAfter(""));
  expect(result.current).toMatchObject({ ply: 0, isReplyDelayed: false, awaitsAnswer: true });
});

test("a wrong answer stays on the board until the next try, and is not sent again", async () => {
  const { result, answer, moveOnBoard } = openPuzzle(HALF_SOLVED);
  await answer("a7a6", FAILED);
  expect([moveOnBoard(), result.current.awaitsAnswer]).toEqual(["a7a6", false]);
  await act(() => result.current.tryAgain());
  expect([moveOnBoard(), result.current.awaitsAnswer]).toEqual(["g2g4", true]);
  await answer("d8h4", SOLVED);
  expect(server.lastRequest.body).toEqual({ moves: ["e7e5", "d8h4"] });
  expect([moveOnBoard(), result.current.awaitsAnswer]).toEqual(["d8h4", false]);
});

test("stepping back takes a wrong answer back, and stepping on does nothing", async () => {
  const { result, goTo, moveOnBoard } = openPuzzle(FAILED);
  await goTo(5);
  expect(moveOnBoard()).toBe("a7a6");
  await goTo(0);
  expect([moveOnBoard(), result.current.wrong]).toEqual(["g2g4", undefined]);
});

test("no answer is asked for on an earlier position", async () => {
  const { result, goTo } = openPuzzle(HALF_SOLVED);
  await goTo(-1);
  expect(result.current).toMatchObject({ ply: 0, awaitsAnswer: false });
  await goTo(99);
  expect(result.current).toMatchObject({ ply: 3, awaitsAnswer: true });
});

test("an answer that does not reach the server changes nothing", async () => {
  const { result } = openPuzzle(HALF_SOLVED);
  const rejected = expect(result.current.answer("d8h4")).rejects.toThrow();
  await elapse();
  await server.lastRequest.fail();
  await rejected;
  expect(result.current).toMatchObject({ puzzle: HALF_SOLVED, awaitsAnswer: true });
});

test("Back finds a solved puzzle still solved, though the server offers it afresh", async () => {
  const { answer, unmount } = openPuzzle(HALF_SOLVED);
  await answer("d8h4", SOLVED);
  unmount();
  expect(openPuzzle(FRESH).result.current.puzzle.solved).toBe(true);
});

test("progress made in another tab replaces what this one remembers", () => {
  openPuzzle(FRESH).unmount();
  expect(openPuzzle(HALF_SOLVED).result.current.puzzle.answers).toEqual(["e7e5"]);
});
