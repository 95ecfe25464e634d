import type { PlayedMove } from "../api/types";
import { useHistoryState } from "../study/useHistoryState";

const startsWith = (line: PlayedMove[], prefix: PlayedMove[]) =>
  prefix.every((move, index) => line[index]?.uci === move.uci);

/** Keeps the line that is on the free board, and every other line that has been tried there. */
export function useVariations(line: PlayedMove[], ply: number) {
  const [state, setState] = useHistoryState({ line, ply, others: [] as PlayedMove[][] });

  /** Shows `moves` at `ply`. If a known line starts with them, its continuation is kept. */
  function enter(moves: PlayedMove[], ply: number) {
    setState(({ line, others }) => {
      const known = [line, ...others];
      const chosen = known.find((other) => startsWith(other, moves)) ?? moves;
      return { line: chosen, ply, others: known.filter((other) => !startsWith(chosen, other)) };
    });
  }

  /** The other lines, each with the index of its first move that differs. */
  const branches = state.others.map((moves) => ({
    moves,
    from: moves.findIndex((move, index) => state.line[index]?.uci !== move.uci),
  }));

  return { line: state.line, ply: state.ply, branches, enter };
}
