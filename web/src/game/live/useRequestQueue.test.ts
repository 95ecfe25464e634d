import { act, renderHook } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test, vi } from "vitest";
import { elapse, startFakeServer } from "../../../testing/fakeServer";
import { AGAINST_FRIEND, gameAfter, legalMove } from "../../../testing/games";
import type { Game } from "../../api/types";
import { t } from "../../messages/translate";
import { useRequestQueue } from "./useRequestQueue";

function openQueue(first: Game) {
  const server = startFakeServer();
  const onFailure = vi.fn();
  const { result } = renderHook(() => {
    const [game, receive] = useState(first);
    return { game, receive, ...useRequestQueue(game, receive, onFailure) };
  });
  /** Calls the queue as the page would, and lets its requests go out. */
  async function call(action: (queue: typeof result.current) => unknown) {
    await act(() => void action(result.current));
    await elapse();
  }
  return { server, onFailure, result, call };
}

test("a legal move is pending until the server confirms it", async () => {
  const { server, result, call } = openQueue(gameAfter());
  await elapse(2500);
  await call(({ play }) => play(legalMove("e2e4")));
  expect(result.current.pending?.uci).toBe("e2e4");
  expect(server.lastRequest.body).toMatchObject({ move: "e2e4", ply: 0, version: 0, thought: 2.5 });
  await server.lastRequest.respond(gameAfter("e2e4"));
  expect(result.current.pending).toBeUndefined();
  expect(result.current.game.ply).toBe(1);
});

test("moves typed ahead go one at a time, each for the position after the one before", async () => {
  const { server, call } = openQueue(gameAfter());
  await call(({ attempt }) => ["e4", "e5", "Nf3"].map(attempt));
  expect(server.requests).toHaveLength(1);
  await server.lastRequest.respond(gameAfter("e2e4"));
  await server.lastRequest.respond(gameAfter("e2e4 e7e5"));
  expect(server.requests.map(({ body }) => body)).toMatchObject([
    { move: "e4", ply: 0, version: 0 },
    { move: "e5", ply: 1, version: 1 },
    { move: "Nf3", ply: 2, version: 2 },
  ]);
});

test("a refused move is explained, and does not hold up the next", async () => {
  const { server, onFailure, result, call } = openQueue(gameAfter());
  const refused = result.current.attempt("e5");
  await call(({ attempt }) => attempt("e4"));
  await server.lastRequest.respond({ refusal: { text: "Too far." } }, 422);
  expect(await refused).toBe(false);
  expect(onFailure.mock.lastCall?.[0].message).toBe("Too far.");
  expect(server.lastRequest.body).toMatchObject({ move: "e4", ply: 0 });
});

test("a move on an outdated board is undone, and the game is fetched afresh", async () => {
  const { server, onFailure, result, call } = openQueue(gameAfter());
  await call(({ play }) => play(legalMove("d2d4")));
  await server.lastRequest.respond({ detail: "The game has changed." }, 409);
  expect(server.lastRequest.method).toBe("GET");
  await server.lastRequest.respond(gameAfter("e2e4"));
  expect(result.current).toMatchObject({ pending: undefined, game: { moves: ["e2e4"] } });
  expect(onFailure.mock.lastCall?.[0].status).toBe(409);
});

test("a queued move keeps the version that the player saw, so a takeback refuses it", async () => {
  const { server, call } = openQueue(gameAfter("e2e4 d7d5", AGAINST_FRIEND));
  await call(({ act, attempt }) => [act("take_back", "white"), attempt("Nc3")]);
  await server.lastRequest.respond(gameAfter("", { ...AGAINST_FRIEND, version: 4 }));
  expect(server.lastRequest.body).toMatchObject({ move: "Nc3", ply: 2, version: 2 });
});

test("a missing answer holds nothing up once the socket has shown a later version", async () => {
  const { server, call } = openQueue(gameAfter("", AGAINST_FRIEND));
  await call(({ attempt }) => attempt("e4"));
  await call(({ receive }) => receive(gameAfter("e2e4 e7e5", AGAINST_FRIEND)));
  await call(({ attempt }) => attempt("Nf3"));
  expect(server.lastRequest.body).toMatchObject({ move: "Nf3", ply: 2 });
});

test("between devices, a move is sent again while it gets no answer or a gateway's", async () => {
  const { server, onFailure, result, call } = openQueue(gameAfter("", AGAINST_FRIEND));
  await call(({ play }) => play(legalMove("e2e4")));
  await server.lastRequest.fail();
  await elapse(1000);
  await server.lastRequest.respond({}, 502);
  await elapse(1000);
  expect(result.current.pending?.uci).toBe("e2e4");
  await server.lastRequest.respond(gameAfter("e2e4", AGAINST_FRIEND));
  expect(server.requests.map(({ body }) => body)).toEqual(Array(3).fill(server.lastRequest.body));
  expect(onFailure).not.toHaveBeenCalled();
});

test.each([
  ["at one screen", {}, 1],
  ["between devices", AGAINST_FRIEND, 11],
])("%s, an unreachable server undoes the move in the end", async (_, fields, attempts) => {
  const { server, onFailure, result, call } = openQueue(gameAfter("", fields));
  await call(({ play }) => play(legalMove("e2e4")));
  for (let second = 0; second < 20; second++) {
    await server.lastRequest.fail();
    await elapse(1000);
  }
  expect(server.requests).toHaveLength(attempts);
  expect(result.current.pending).toBeUndefined();
  expect(onFailure.mock.calls).toMatchObject([[{ message: t("api-unreachable") }]]);
});

test("repeating an action before a slow server answers is one request", async () => {
  const { server, call } = openQueue(gameAfter("e2e4 e7e5"));
  await call(({ act }) => act("take_back", "white"));
  await call(({ act }) => act("take_back", "white"));
  await server.lastRequest.respond(gameAfter("e2e4", { version: 3 }));
  expect(server.requests).toHaveLength(1);
  await call(({ act }) => act("take_back", "white"));
  expect(server.lastRequest.body).toMatchObject({ action: "take_back", version: 3 });
});

test("an action that failed can be tried again", async () => {
  const { server, call } = openQueue(gameAfter("e2e4"));
  await call(({ act }) => act("resign", "white"));
  await server.lastRequest.fail();
  await call(({ act }) => act("resign", "white"));
  expect(server.requests).toHaveLength(2);
});
