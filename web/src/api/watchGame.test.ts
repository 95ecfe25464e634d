import { beforeEach, expect, test, vi } from "vitest";
import { elapse, type FakeServer, startFakeServer } from "../../testing/fakeServer";
import { gameAfter } from "../../testing/games";
import { t } from "../messages/translate";
import { watchGame } from "./watchGame";

const GAME = gameAfter("e2e4");
const TIMED = gameAfter("e2e4", {
  clock: { white: 60, black: 60, increment: 0, running: "black" },
});

const listener = { onGame: vi.fn(), onPresence: vi.fn(), onSilence: vi.fn(), onError: vi.fn() };
let server: FakeServer;
let stop: () => void;

beforeEach(async () => {
  vi.clearAllMocks();
  server = startFakeServer();
  stop = watchGame("g1", listener);
  await elapse();
  return stop;
});

/** Answers the request that goes before a socket, and lets the socket open. */
async function connect(game = GAME) {
  await server.lastRequest.respond(game);
  server.lastSocket.accept();
  await server.lastSocket.deliver(game);
}

const lastError = () => listener.onError.mock.lastCall?.[0];

test("the game is fetched before the socket opens, and each update is reported", async () => {
  expect(server.lastRequest.path).toBe("/api/games/g1");
  expect(server.sockets).toEqual([]);
  await connect();
  expect(server.lastSocket.url).toMatch(/^ws:.*\/api\/games\/g1\/live\?presence=true&pings=true$/);
  await server.lastSocket.deliver(gameAfter("e2e4 e7e5"));
  expect(listener.onGame.mock.lastCall?.[0].ply).toBe(2);
  const presence = { white: true, black: false, claim_in: null };
  await server.lastSocket.deliver({ presence });
  expect(listener.onPresence).toHaveBeenCalledExactlyOnceWith(presence);
});

test("the server's ping is answered", async () => {
  await connect();
  await server.lastSocket.deliver("ping");
  expect(server.lastSocket.sent).toEqual(["pong"]);
});

test("a closed socket is reported, and the error is cleared once a new one speaks", async () => {
  await connect();
  await server.lastSocket.closeFromServer();
  expect(lastError()).toMatchObject({ message: t("api-connection-lost"), status: undefined });
  await elapse(400);
  await server.lastRequest.respond(GAME);
  expect(lastError()).not.toBeNull();
  await connect();
  expect(server.sockets).toHaveLength(2);
  expect(lastError()).toBeNull();
});

test("the waits between attempts double, up to two seconds", async () => {
  for (const wait of [400, 800, 1600, 2000, 2000]) {
    await server.lastRequest.fail();
    const made = server.requests.length;
    await elapse(wait - 1);
    expect(server.requests).toHaveLength(made);
    await elapse(1);
    expect(server.requests).toHaveLength(made + 1);
  }
});

test("the reason for a failed request is not replaced by a general one", async () => {
  await connect();
  await server.lastSocket.closeFromServer();
  await elapse(400);
  await server.lastRequest.respond({ detail: "The database is locked." }, 503);
  expect(lastError()).toMatchObject({ message: "The database is locked.", status: 503 });
});

test("a socket that is turned away gives the server's reason, and is retried ever more slowly", async () => {
  for (const wait of [400, 800, 1600]) {
    await server.lastRequest.respond(GAME);
    server.lastSocket.accept();
    await server.lastSocket.closeFromServer(4429, "Too many pages.");
    expect(lastError()).toMatchObject({ message: "Too many pages.", status: 429 });
    const made = server.requests.length;
    await elapse(wait - 1);
    expect(server.requests).toHaveLength(made);
    await elapse(1);
  }
});

test.each([
  ["request", () => server.lastRequest.respond({ detail: "No such game." }, 404)],
  ["socket", () => connect().then(() => server.lastSocket.closeFromServer(4404))],
])("a game that the %s finds deleted is given up", async (_, findDeleted) => {
  await findDeleted();
  await elapse(60_000);
  dispatchEvent(new Event("offline"));
  await elapse(60_000);
  expect(lastError().status).toBe(404);
  expect(server.requests).toHaveLength(1);
});

test.each([
  ["with a clock", TIMED, 750],
  ["without a clock", GAME, 2500],
])("an idle socket is pinged %s, and a pong keeps it", async (_, game, idle) => {
  await connect(game);
  for (let pings = 1; pings <= 5; pings++) {
    await elapse(idle);
    expect(server.lastSocket.sent).toHaveLength(pings);
    await server.lastSocket.deliver("pong");
  }
  expect(listener.onSilence).not.toHaveBeenCalled();
  expect(server.requests).toHaveLength(1);
});

test("a silence is dated from the last message, and a fresh game is fetched after it", async () => {
  await connect(TIMED);
  const lastHeard = performance.now();
  await elapse(1750);
  expect(listener.onSilence).toHaveBeenCalledExactlyOnceWith(lastHeard);
  expect(lastError()).toBeNull();
  await server.lastSocket.deliver("pong");
  await server.lastRequest.respond(gameAfter("e2e4", { paused: true }));
  expect(listener.onGame.mock.lastCall?.[0].paused).toBe(true);
  expect(server.sockets).toHaveLength(1);
});

test("a dead socket is replaced, though it never finishes closing", async () => {
  await connect(TIMED);
  const dead = server.lastSocket;
  await elapse(4300);
  expect(lastError().message).toBe(t("api-connection-lost"));
  await connect(TIMED);
  expect(server.lastSocket).not.toBe(dead);
  listener.onGame.mockClear();
  await dead.deliver(GAME);
  expect(listener.onGame).not.toHaveBeenCalled();
});

test("a handshake that hangs is given up", async () => {
  await server.lastRequest.respond(GAME);
  await elapse(6100);
  expect(lastError().message).toBe(t("api-connection-lost"));
  expect(server.requests).toHaveLength(2);
});

test("going offline is reported at once", async () => {
  await connect();
  dispatchEvent(new Event("offline"));
  expect(lastError().message).toBe(t("api-connection-lost"));
});

test.each([
  ["while the game is fetched", async () => {}],
  ["while connected", connect],
  ["between two attempts", () => server.lastRequest.fail()],
])("nothing is reported or requested after stopping %s", async (_, reachState) => {
  await reachState();
  const sockets = server.sockets.length;
  vi.clearAllMocks();
  stop();
  await server.lastRequest.respond(GAME);
  await elapse(60_000);
  expect(Object.values(listener).flatMap(({ mock }) => mock.calls)).toEqual([]);
  expect(server.requests).toHaveLength(1);
  expect(server.sockets).toHaveLength(sockets);
  expect(server.sockets.filter(({ readyState }) => readyState < 2)).toEqual([]);
});
