import { useRef } from "preact/hooks";
import { fetchPosition, type Line, type Position } from "../api/analysis";
import { useLoaded } from "../api/useLoaded";

const keyOf = ({ history }: Position) => history.map((move) => move.uci).join();

/** Loads the position after `line`. The one that `extend` has just returned is not loaded again. */
export function usePosition(initial: Position, line: Line) {
  const latest = useRef(initial);
  const key = line.moves?.join() ?? "";
  const { data } = useLoaded(
    async () => (keyOf(latest.current) === key ? latest.current : fetchPosition(line)),
    key,
  );

  /** Returns the line with one more move. Rejects with the server's reason if that is illegal. */
  async function extend(text: string) {
    latest.current = await fetchPosition({ ...line, moves: [...(line.moves ?? []), text] });
    return latest.current.history;
  }

  return { position: [latest.current, data].find((one) => one && keyOf(one) === key), extend };
}
