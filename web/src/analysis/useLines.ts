import type { PlayedMove } from "../api/types";
import { useHistoryState } from "../study/useHistoryState";

const begins = (line: PlayedMove[], start: PlayedMove[]) =>
  start.every((move, index) => line[index]?.uci === move.uci);

/** The line on the board, and every other that has been tried. No move is ever lost. */
export function useLines(line: PlayedMove[], ply: number) {
  const [state, setState] = useHistoryState({ line, ply, others: [] as PlayedMove[][] });

  /** Goes to a move of a line, and keeps what is known of how that line goes on. */
  function enter(moves: PlayedMove[], ply: number) {
    setState(({ line, others }) => {
      const known = [line, ...others];
      const chosen = known.find((other) => begins(other, moves)) ?? moves;
      return { line: chosen, ply, others: known.filter((other) => !begins(chosen, other)) };
    });
  }

  /** The other lines, each with the index of its first move that differs. */
  const branches = state.others.map((moves) => ({
    moves,
    from: moves.findIndex((move, index) => state.line[index]?.uci !== move.uci),
  }));

  return { line: state.line, ply: state.ply, branches, enter };
}
