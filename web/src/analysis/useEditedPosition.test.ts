import { act, renderHook } from "@testing-library/preact";
import { beforeEach, expect, test } from "vitest";
import { elapse, type FakeServer, startFakeServer } from "../../testing/fakeServer";
import { EMPTY_FEN, STARTING_FEN } from "../board/fen";
import { useEditedPosition } from "./useEditedPosition";

const KINGS = "4k3/8/8/8/8/8/8/4K3 b - - 0 1";

let server: FakeServer;
beforeEach(() => {
  server = startFakeServer();
});

const queryInUrl = () => Object.fromEntries(new URLSearchParams(location.search));

async function openEditor(query: Record<string, string> = {}) {
  const { result } = renderHook(() => useEditedPosition(query));
  await elapse();
  async function type(fen: string) {
    await act(() => result.current.setFen(fen));
    await elapse();
    return server.lastRequest;
  }
  return { result, type };
}

test("without a FEN in the URL, the editor has the usual start", async () => {
  const { result } = await openEditor();
  expect(result.current).toMatchObject({ fen: STARTING_FEN, bottom: "white" });
});

test("the URL follows edits and flips, adds no step to Back, and reopens the same", async () => {
  const steps = history.length;
  const { result, type } = await openEditor({ chess960: "1" });
  await type(` ${KINGS} `);
  await act(() => result.current.flip());
  expect(location.pathname).toBe("/analysis/setup");
  expect(queryInUrl()).toEqual({ fen: KINGS, chess960: "1", side: "black" });
  expect(history.length).toBe(steps);

  const reopened = await openEditor(queryInUrl());
  expect(reopened.result.current).toMatchObject({ fen: KINGS, bottom: "black" });
  expect(server.lastRequest.body).toEqual({ fen: KINGS, chess960: true });
});

test("a link to another page carries the position, and no moves", async () => {
  const { result } = await openEditor({ fen: KINGS, moves: "e8e7" });
  expect(result.current.urlOf("/play")).toBe(`/play?${new URLSearchParams({ fen: KINGS })}`);
});

test("a late verdict on an earlier position is ignored", async () => {
  const { result, type } = await openEditor();
  const [earlier, later] = [await type(KINGS), await type(EMPTY_FEN)];
  await later.respond({ detail: "no king" }, 422);
  await earlier.respond({ ending: null });
  expect(result.current).toMatchObject({ position: undefined, problem: "no king" });
});

test("a pasted address gives way to the FEN that the server finds in it", async () => {
  const { result, type } = await openEditor();
  const request = await type(`https://lichess.org/editor/${KINGS.replaceAll(" ", "_")}`);
  await request.respond({ start: { fen: KINGS } });
  expect(result.current.fen).toBe(KINGS);
});
