import { act, renderHook } from "@testing-library/preact";
import { expect, test } from "vitest";
import { elapse, startFakeServer } from "../../../testing/fakeServer";
import { gameAfter } from "../../../testing/games";
import type { Game } from "../../api/types";
import { type Clocks, isFrozen, secondsLeft } from "../clock/clockReading";
import { useLiveGame } from "./useLiveGame";

const timed = (white: number) =>
  gameAfter("e2e4 e7e5", { clock: { white, black: 60, increment: 0, running: "white" } });

async function openGame(game: Game) {
  const server = startFakeServer();
  const { result } = renderHook(() => useLiveGame("g1"));
  await elapse();
  await server.lastRequest.respond(game);
  server.lastSocket.accept();
  return { server, result, clocks: () => result.current.game?.clock as Clocks };
}

test("a response that the socket has overtaken is ignored", async () => {
  const { server, result } = await openGame(gameAfter());
  await server.lastSocket.deliver(gameAfter("e2e4 e7e5"));
  act(() => result.current.receive(gameAfter("e2e4")));
  expect(result.current.game?.ply).toBe(2);
});

test("a silent server freezes the clocks as of its last message, until it is back", async () => {
  const { server, clocks } = await openGame(timed(60));
  await elapse(500);
  await server.lastSocket.deliver("ping");
  await elapse(3000);
  expect(isFrozen(clocks())).toBe(true);
  expect(secondsLeft(clocks(), "white")).toBe(59.5);

  await server.lastSocket.deliver("pong");
  await server.lastRequest.respond(timed(59));
  await elapse(500);
  expect(isFrozen(clocks())).toBe(false);
  expect(secondsLeft(clocks(), "white")).toBe(58.5);
});

test("who is present is unknown while the connection is down", async () => {
  const { server, result } = await openGame(gameAfter());
  await server.lastSocket.deliver({ presence: { white: true, black: true, claim_in: null } });
  expect(result.current.presence?.black).toBe(true);
  await server.lastSocket.closeFromServer();
  expect(result.current.presence).toBeUndefined();
});
