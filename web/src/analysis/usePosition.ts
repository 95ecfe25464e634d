import { useRef } from "preact/hooks";
import { fetchPosition, type Line, type Position } from "../api/analysis";
import { useLoaded } from "../api/useLoaded";

const keyOf = ({ history }: Position) => history.map((move) => move.uci).join();

/** What the server says of the end of a line. What it has just said is not asked again. */
export function usePosition(first: Position, line: Line) {
  const latest = useRef(first);
  const key = line.moves?.join() ?? "";
  const { data } = useLoaded(
    async () => (keyOf(latest.current) === key ? latest.current : fetchPosition(line)),
    key,
  );

  /** Makes a move, or fails with the reason against it. */
  async function extend(text: string) {
    latest.current = await fetchPosition({ ...line, moves: [...(line.moves ?? []), text] });
    return latest.current.history;
  }

  return { position: [latest.current, data].find((one) => one && keyOf(one) === key), extend };
}
