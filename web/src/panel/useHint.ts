import { Lightbulb } from "lucide-preact";
import { useRef } from "preact/hooks";
import { asApiError } from "../api/client";
import type { Hints } from "../api/types";
import type { Notices } from "./useNotice";

/** The first call names a piece, and the next its move. `turn` tells one position from another. */
export function useHint(
  turn: number,
  load: () => Promise<Hints>,
  { notify, notifyError }: Notices,
) {
  const given = useRef<{ turn: number; hints: Promise<Hints> }>();
  const latest = useRef(turn);
  latest.current = turn;

  async function hint() {
    const known = given.current?.turn === turn ? given.current.hints : undefined;
    // The request is kept, so that a second call counts even before the first has its answer.
    given.current = { turn, hints: known ?? load() };
    const hints = await given.current.hints;
    if (latest.current !== turn) return;
    const text = known ? hints.move.text : `${hints.piece.text} Ask again to see its move.`;
    notify({ icon: Lightbulb, title: "A hint", text }, known ? hints.move : hints.piece);
  }

  return () =>
    hint().catch((error) => {
      given.current = undefined;
      notifyError(asApiError(error));
    });
}
