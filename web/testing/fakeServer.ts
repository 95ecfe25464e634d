// Replaces fetch, WebSocket and the timers, so that a test decides what arrives and when.
import { act } from "@testing-library/preact";
import { vi } from "vitest";

/** A request that the app has made. It stays pending until the test answers it or fails it. */
export interface FakeRequest {
  method: string;
  path: string;
  body?: Record<string, unknown>;
  respond(body: unknown, status?: number): Promise<void>;
  /** Ends the request as a network failure does, with no response. */
  fail(): Promise<void>;
}

/** Lets that much time pass, and then every promise and effect that is due. */
export async function elapse(milliseconds = 0) {
  await act(async () => void (await vi.advanceTimersByTimeAsync(milliseconds)));
  // The effects that `act` has just run may have made requests.
  await act(async () => void (await vi.advanceTimersByTimeAsync(0)));
}

export class FakeSocket extends EventTarget {
  readyState = 0;
  readonly sent: string[] = [];

  constructor(readonly url: string) {
    super();
  }

  send(data: string) {
    this.sent.push(data);
  }

  /** As on a dead network, the closing handshake never ends. */
  close() {
    this.readyState = 2;
  }

  accept() {
    this.readyState = 1;
    this.dispatchEvent(new Event("open"));
  }

  /** Delivers a message from the server. Anything but a string is sent as JSON. */
  deliver(message: unknown) {
    const data = typeof message === "string" ? message : JSON.stringify(message);
    this.dispatchEvent(new MessageEvent("message", { data }));
    return elapse();
  }

  closeFromServer(code = 1006, reason = "") {
    this.readyState = 3;
    this.dispatchEvent(Object.assign(new Event("close"), { code, reason }));
    return elapse();
  }
}

export function startFakeServer() {
  const requests: FakeRequest[] = [];
  const sockets: FakeSocket[] = [];
  vi.useFakeTimers();

  vi.stubGlobal("fetch", async (request: Request) => {
    const text = await request.text();
    return new Promise<Response>((resolve, reject) => {
      requests.push({
        method: request.method,
        path: new URL(request.url).pathname,
        body: text ? JSON.parse(text) : undefined,
        respond(body, status = 200) {
          resolve(Response.json(body, { status }));
          return elapse();
        },
        fail() {
          reject(new TypeError("Failed to fetch"));
          return elapse();
        },
      });
    });
  });

  vi.stubGlobal(
    "WebSocket",
    class extends FakeSocket {
      constructor(url: string) {
        super(url);
        sockets.push(this);
      }
    },
  );

  return {
    requests,
    sockets,
    get lastRequest() {
      return requests.at(-1) as FakeRequest;
    },
    get lastSocket() {
      return sockets.at(-1) as FakeSocket;
    },
  };
}

export type FakeServer = ReturnType<typeof startFakeServer>;
