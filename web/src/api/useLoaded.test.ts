import { renderHook } from "@testing-library/preact";
import { expect, test } from "vitest";
import { elapse, startFakeServer } from "../../testing/fakeServer";
import { t } from "../messages/translate";
import { fetchGame } from "./games";
import { useLoaded } from "./useLoaded";

async function load() {
  const server = startFakeServer();
  const hook = renderHook((id: string) => useLoaded(() => fetchGame(id), id), {
    initialProps: "a",
  });
  await elapse();
  return { server, ...hook };
}

test("a request that got no answer is repeated until the server is back", async () => {
  const { server, result } = await load();
  await server.lastRequest.fail();
  expect(result.current.problem).toBe(t("api-unreachable"));
  await elapse(3000);
  await server.lastRequest.respond({ id: "a" });
  expect(result.current.data).toEqual({ id: "a" });
  expect(result.current.problem).toBeUndefined();
});

test("the server's own error is shown, and is not retried unasked", async () => {
  const { server, result } = await load();
  await server.lastRequest.respond({ detail: "The database is locked." }, 503);
  await elapse(60_000);
  expect(result.current).toMatchObject({ problem: "The database is locked.", status: 503 });
  expect(server.requests).toHaveLength(1);
});

test("a late answer for an earlier key is ignored", async () => {
  const { server, result, rerender } = await load();
  const early = server.lastRequest;
  rerender("b");
  await elapse();
  await server.lastRequest.respond({ id: "b" });
  await early.respond({ id: "a" });
  expect(result.current.data).toEqual({ id: "b" });
});
