import { act, renderHook, waitFor } from "@testing-library/preact";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { t } from "../messages/translate";
import { type Attempt, inOrder } from "./api";
import { useAttempt } from "./useAttempt";

vi.mock("../ui/announce");
vi.mock("../ui/sound");

interface Call {
  method: string;
  body: { entries: string[]; seconds: number; marked?: string[] };
  reply(attempt?: Attempt): void;
  fail(): void;
}

/** The requests that have been sent, and that the test has not looked at yet. */
let calls: Call[];
let isClosing: boolean;

beforeEach(() => {
  calls = [];
  isClosing = false;
  vi.spyOn(globalThis, "fetch").mockImplementation(async (input) => {
    const request = input as Request;
    const text = await request.text();
    return new Promise((resolve, reject) => {
      const call: Call = {
        method: request.method,
        body: text && JSON.parse(text),
        reply: (attempt) =>
          resolve(attempt ? Response.json(attempt) : new Response(null, { status: 204 })),
        fail: () => reject(new TypeError("offline")),
      };
      if (isClosing) call.fail();
      else calls.push(call);
    });
  });
});

async function nextCall(): Promise<Call> {
  await waitFor(() => expect(calls).not.toEqual([]), { interval: 1 });
  return calls.shift() as Call;
}

const PICTURE = {
  fen: "8/8/8/8/8/8/1R6/8 w - - 0 1",
  check: null,
  last_move: [],
  squares: [],
  arrows: [],
};

function attemptOf(fields: Partial<Attempt> = {}, view: Partial<Attempt["view"]> = {}): Attempt {
  return {
    version: "v1",
    seed: 7,
    entries: [],
    marked: [],
    seconds: 0,
    restored: false,
    text: "",
    feedback: null,
    stars: null,
    taught_in: null,
    view: {
      ...PICTURE,
      answer_type: "move",
      bottom: "white",
      prompt: null,
      prompt_is_alt_text: false,
      tally: null,
      choices: [],
      stars: [],
      legal: [],
      piece: null,
      coordinates: true,
      turned: false,
      seconds: null,
      ...view,
    },
    ...fields,
  };
}

const ONWARD = {
  kind: "onward" as const,
  text: "",
  squares: [],
  arrows: [],
  shown: null,
  proof: [],
};
const accepted = (...entries: string[]) => attemptOf({ entries, feedback: ONWARD });

/** Mounts the hook on a stored attempt. At the end, no request is left to hold up the queue. */
async function open(stored = attemptOf()) {
  const onOver = vi.fn();
  const { result, unmount } = renderHook(() => useAttempt("rook", 2, onOver));
  onTestFinished(async () => {
    isClosing = true;
    unmount();
    for (const call of calls) call.fail();
    await inOrder(async () => {});
  });
  (await nextCall()).reply(stored);
  await waitFor(() => expect(result.current.attempt).toBeDefined(), { interval: 1 });
  return { result, unmount, onOver };
}

test("quick entries are sent one at a time, each on top of the stored ones", async () => {
  const { result } = await open(attemptOf({ entries: ["hint"], restored: true }));
  const outcomes = [result.current.enter("b2b6"), result.current.enter("b6g6")];
  const first = await nextCall();
  expect(first.body).toMatchObject({ entries: ["hint", "b2b6"], seed: 7, version: "v1" });
  expect(calls).toEqual([]);
  first.reply(accepted("hint", "b2b6"));
  const second = await nextCall();
  expect(second.body.entries).toEqual(["hint", "b2b6", "b6g6"]);
  second.reply(accepted("hint", "b2b6", "b6g6"));
  expect(await Promise.all(outcomes)).toEqual([true, true]);
});

test("a second tap is dropped while the first is being judged", async () => {
  const { result } = await open();
  const first = result.current.choose("legal");
  expect(await result.current.choose("illegal")).toBe(false);
  (await nextCall()).reply(accepted("legal"));
  expect(await first).toBe(true);
  expect(calls).toEqual([]);
});

test("another tab's attempt replaces the page's, and cancels the entries that wait", async () => {
  const { result } = await open();
  const outcomes = [result.current.enter("b2b6"), result.current.enter("b6g6")];
  (await nextCall()).reply(attemptOf({ entries: ["b2g2"], restored: true }));
  expect(await Promise.all(outcomes)).toEqual([false, false]);
  await waitFor(() => expect(result.current.problem).toBe(t("course-changed-elsewhere")));
  expect(result.current.attempt?.entries).toEqual(["b2g2"]);
  expect(calls).toEqual([]);
});

test("an entry whose reply was lost counts once when it is given again", async () => {
  const { result } = await open();
  const lost = result.current.enter("b2b6");
  (await nextCall()).fail();
  expect(await lost).toBe(false);
  await waitFor(() => expect(result.current.problem).toBeDefined());

  const repeated = result.current.enter("b2b6");
  const call = await nextCall();
  expect(call.body.entries).toEqual(["b2b6"]);
  call.reply({ ...accepted("b2b6"), restored: true });
  expect(await repeated).toBe(true);
  await waitFor(() => expect(result.current.problem).toBeUndefined());
});

test("an answered question shows its squares and takes no more entries", async () => {
  const missed = { entries: ["a1 c3"], stars: 0, restored: true };
  const { result, onOver } = await open(attemptOf(missed, { answer_type: "squares" }));
  expect(result.current.marked).toEqual(["a1", "c3"]);
  expect(onOver).toHaveBeenCalledOnce();
  expect(await result.current.enter("a1")).toBe(false);
  expect(calls).toEqual([]);
});

test("a resumed attempt shows its position, not the wrong move that was tried last", async () => {
  const feedback = { ...ONWARD, kind: "missed" as const, proof: [], shown: PICTURE };
  const { result } = await open(attemptOf({ entries: ["b2b1"], restored: true, feedback }));
  expect(result.current.attempt?.feedback).toBeNull();
});

test("a square that is marked during a save is saved next", async () => {
  const { result } = await open(attemptOf({ marked: ["a1"] }, { answer_type: "squares" }));
  await act(() => result.current.toggleMark("b2"));
  const first = await nextCall();
  await act(() => result.current.toggleMark("a1"));
  first.reply();
  const second = await nextCall();
  second.reply();
  expect([first.body.marked, second.body.marked]).toEqual([["a1", "b2"], ["b2"]]);
});

test("a drill's clock goes on from the stored time, which is saved on leaving", async () => {
  const { result, unmount } = await open(attemptOf({ seconds: 20 }, { seconds: 60 }));
  const now = vi.spyOn(performance, "now").mockReturnValue(1000);
  expect([result.current.isClockRunning, result.current.seconds()]).toEqual([false, 20]);
  await act(() => result.current.startClock());
  (await nextCall()).reply();
  now.mockReturnValue(6000);
  unmount();
  const last = await nextCall();
  last.reply();
  expect(last).toMatchObject({ method: "PUT", body: { seconds: 25 } });
});

test("starting again deletes the stored attempt, and then loads a new one", async () => {
  const { result } = await open(attemptOf({ entries: ["hint"], marked: ["a1"] }));
  result.current.restart();
  const deletion = await nextCall();
  expect(deletion.method).toBe("DELETE");
  deletion.reply();
  (await nextCall()).reply(attemptOf());
  await waitFor(() => expect(result.current.attempt?.entries).toEqual([]));
  expect(result.current.marked).toEqual([]);
});
