import { useRef, useState } from "preact/hooks";
import { asApiError } from "./client";

/** Runs a button's request, and ignores clicks until it ends. `problem` says why it failed. */
export function useRequest() {
  const running = useRef(false);
  const [problem, setProblem] = useState<string>();

  async function run(request: () => Promise<void>) {
    if (running.current) return;
    running.current = true;
    setProblem(undefined);
    try {
      await request();
    } catch (error) {
      setProblem(asApiError(error).message);
    } finally {
      running.current = false;
    }
  }

  return { run, problem };
}
