// Builds and reads the URLs by which one page links to another.

import type { Line } from "../api/analysis";
import type { Side } from "../api/types";

interface AnalysisQuery extends Line {
  /** How many of the moves are on the board, if not all. */
  ply?: number;
  bottom?: Side;
  /** The id of the game whose review led here. */
  review?: string;
}

/** Returns the URL of a page that starts from a position: the free board, the editor or /play. */
export function analysisUrl(place: AnalysisQuery, path = "/analysis"): string {
  const { fen, chess960, moves = [], ply = moves.length, bottom, review } = place;
  const query = new URLSearchParams({
    ...(fen && { fen }),
    ...(chess960 && { chess960: "1" }),
    ...(moves.length > 0 && { moves: moves.join(" ") }),
    ...(ply < moves.length && { ply: `${ply}` }),
    ...(bottom === "black" && { side: bottom }),
    ...(review && { review }),
  });
  return query.toString() ? `${path}?${query}` : path;
}

export function parseAnalysisQuery(query: Record<string, string | undefined>) {
  const moves = query.moves?.split(" ").filter(Boolean) ?? [];
  const line: Line = { fen: query.fen, chess960: query.chess960 === "1", moves };
  const ply = /^\d+$/.test(query.ply ?? "") ? Number(query.ply) : moves.length;
  const bottom: Side = query.side === "black" ? "black" : "white";
  const review = query.review?.match(/^\w+$/)?.[0];
  return { line, ply: Math.min(ply, moves.length), bottom, review };
}

/** Changes the page's URL without adding a step to the browser's history. */
export function replaceUrl(address: string) {
  history.replaceState(history.state, "", address);
}

/** What a review shows in place of a move: another try, the line that proves it, or the best move. */
export type ReviewMode = "retry" | "line" | "best";

/** Returns the URL of one move of a review or, without `ply`, of the review's summary. */
export function reviewUrl(id: string, ply?: number, show?: ReviewMode): string {
  const query = ply === undefined ? "" : `?ply=${ply}${show ? `&show=${show}` : ""}`;
  return `/games/${id}/review${query}`;
}

/** Returns the URL that redirects to the first puzzle from a game, or to the one after `skip`. */
export function gamePuzzlesUrl(game: string, skip?: string): string {
  return `/puzzles/next?${new URLSearchParams({ game, ...(skip && { skip }) })}`;
}

/** Returns the URL that redirects to a new puzzle. The theme `mine` is the player's own mistakes. */
export function nextPuzzleUrl(theme?: string | null, skip?: string): string {
  const query = new URLSearchParams({ ...(theme && { theme }), ...(skip && { skip }) });
  return `/puzzles/next?${query}`.replace(/\?$/, "");
}
