import type { Line } from "./api";

/** The address of a page that starts from a position: the free board, its set-up, or a game's. */
export function boardAddress({ fen, chess960, moves = [] }: Line, path = "/analysis"): string {
  const query = new URLSearchParams({
    ...(fen && { fen }),
    ...(chess960 && { chess960: "1" }),
    ...(moves.length > 0 && { moves: moves.join(" ") }),
  });
  return query.toString() ? `${path}?${query}` : path;
}

export function lineAt({ fen, chess960, moves }: Record<string, string>): Line {
  return { fen, chess960: chess960 === "1", moves: moves?.split(" ").filter(Boolean) ?? [] };
}
