import { useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import type { LegalMove } from "../api/types";
import type { Notices } from "../panel/useNotice";
import { playSound } from "../ui/sound";

/** Sends one move at a time. A legal one is `pending`, to be shown before the server answers. */
export function useMoveSubmission(notices: Notices, send: (text: string) => Promise<void>) {
  const [pending, setPending] = useState<LegalMove>();
  const busy = useRef(false);

  async function attempt(text: string, move?: LegalMove) {
    if (busy.current) return false;
    busy.current = true;
    setPending(move);
    if (move) playSound(move.check ? "check" : move.captured ? "capture" : "move");
    try {
      await send(text);
      return true;
    } catch (error) {
      notices.notifyError(asApiError(error));
      return false;
    } finally {
      busy.current = false;
      setPending(undefined);
    }
  }

  return { pending, attempt };
}
