import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import type { ImportReport } from "../api/types";
import { type Encoding, importGames, undoImport } from "./api";

/** Returns a random id. `crypto.randomUUID` is missing on a page served over plain HTTP. */
function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Sends one file at a time. An import under way is cancelled when the component or the page goes
 * away, and `onCancel` is given the request that does so. That request names the import, so it
 * also removes one whose answer was already on its way.
 */
export function useImport(
  onImported: (report: ImportReport) => void,
  onCancel: (undone: Promise<unknown>) => void,
) {
  const running = useRef<{ id: string; controller: AbortController }>();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  useLayoutEffect(() => {
    function cancel() {
      if (!running.current) return;
      const { id, controller } = running.current;
      running.current = undefined;
      onCancel(undoImport(id));
      controller.abort();
    }
    addEventListener("pagehide", cancel);
    return () => {
      removeEventListener("pagehide", cancel);
      cancel();
    };
  }, []);

  async function send(file: Blob, encoding?: Encoding) {
    if (running.current) return;
    const [id, controller] = [newId(), new AbortController()];
    running.current = { id, controller };
    setProblem(undefined);
    setBusy(true);
    try {
      const report = await importGames(file, id, controller.signal, encoding);
      running.current = undefined;
      if (!controller.signal.aborted) onImported(report);
    } catch (error) {
      running.current = undefined;
      if (!controller.signal.aborted) setProblem(asApiError(error).message);
    } finally {
      setBusy(false);
    }
  }

  return { send, busy, problem };
}
