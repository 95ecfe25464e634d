import { Lightbulb } from "lucide-preact";
import { useRef } from "preact/hooks";
import { asApiError } from "../api/client";
import type { Hints } from "../api/types";
import { paragraph, t } from "../messages/translate";
import type { Notices } from "./useNotice";

/**
 * Returns the Hint button's handler. Its first call names a piece, and the next shows its move.
 * It starts again when `positionKey` changes.
 */
export function useHint(
  positionKey: number,
  load: () => Promise<Hints>,
  { notify, notifyError }: Notices,
) {
  const given = useRef<{ positionKey: number; hints: Promise<Hints> }>();
  const latest = useRef(positionKey);
  latest.current = positionKey;

  async function hint() {
    const known = given.current?.positionKey === positionKey ? given.current.hints : undefined;
    // The request is kept, so that a second call counts even before the first has its answer.
    given.current = { positionKey, hints: known ?? load() };
    const hints = await given.current.hints;
    if (latest.current !== positionKey) return;
    const text = known ? hints.move.text : paragraph(hints.piece.text, t("panel-hint-ask-again"));
    notify(
      { icon: Lightbulb, title: t("panel-hint-title"), text },
      known ? hints.move : hints.piece,
    );
  }

  return () =>
    hint().catch((error) => {
      given.current = undefined;
      notifyError(asApiError(error));
    });
}
