import { renderHook } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { elapse, startFakeServer } from "../../testing/fakeServer";
import { fetchHints } from "../api/games";
import { useHint } from "./useHint";

const HINTS = { piece: { text: "The rook." }, move: { text: "The rook to a8." } };

async function askForHint() {
  const server = startFakeServer();
  const notices = { notice: undefined, notify: vi.fn(), notifyError: vi.fn() };
  const hook = renderHook((version: number) => useHint(version, () => fetchHints("g1"), notices), {
    initialProps: 0,
  });
  hook.result.current();
  await elapse();
  return { server, ...notices, ...hook };
}

test("asking twice shows the move, even before the server has answered", async () => {
  const { server, notify, result } = await askForHint();
  result.current();
  await server.lastRequest.respond(HINTS);
  expect(notify.mock.calls.map(([, marks]) => marks)).toEqual([HINTS.piece, HINTS.move]);
  expect(server.requests).toHaveLength(1);
});

test("a hint that comes after the position has changed is not shown", async () => {
  const { server, notify, rerender } = await askForHint();
  rerender(1);
  await server.lastRequest.respond(HINTS);
  expect(notify).not.toHaveBeenCalled();
});

test("after a failure, asking again starts with the piece", async () => {
  const { server, notify, notifyError, result } = await askForHint();
  await server.lastRequest.fail();
  expect(notifyError).toHaveBeenCalledOnce();
  result.current();
  await elapse();
  await server.lastRequest.respond(HINTS);
  expect(notify.mock.calls.map(([, marks]) => marks)).toEqual([HINTS.piece]);
});
