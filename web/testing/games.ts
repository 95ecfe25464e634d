// Builds the server's JSON for tests, with only the fields that the tested code reads.
import type { Game, LegalMove, PieceName, PlayedMove } from "../src/api/types";
import { STARTING_FEN } from "../src/board/fen";

const PROMOTIONS: Record<string, PieceName> = { q: "queen", r: "rook", b: "bishop", n: "knight" };

export function legalMove(uci: string, fields: Partial<LegalMove> = {}): LegalMove {
  const [from_square, to_square] = [uci.slice(0, 2), uci.slice(2, 4)];
  const promotion = PROMOTIONS[uci.charAt(4)] ?? null;
  const rest = { san: to_square, captured: null, check: null, fen: STARTING_FEN };
  return { uci, from_square, to_square, promotion, drops: [to_square], ...rest, ...fields };
}

/** Returns the four moves of a pawn between two squares, given as "a7a8". */
export const promotions = (squares: string) =>
  Object.keys(PROMOTIONS).map((letter) => legalMove(squares + letter));

/** A move's words are its UCI, so that a test can tell which move a sentence is about. */
function playedMove(uci: string, index: number): PlayedMove {
  const place = { number: Math.floor(index / 2) + 1, side: index % 2 ? "black" : "white" } as const;
  const texts = { words: uci, words_without_mate: null, note: null, comment: null };
  return { ...legalMove(uci), ...place, ...texts };
}

/** Returns White's view of a game at one screen after some moves in UCI, such as "e2e4 e7e5". */
export function gameAfter(played = "", fields: Partial<Game> = {}): Game {
  const moves = played.split(" ").filter(Boolean);
  const turn = moves.length % 2 ? "black" : "white";
  const game: Partial<Game> = {
    id: "g1",
    version: moves.length,
    ply: moves.length,
    moves,
    history: moves.map(playedMove),
    start: { fen: STARTING_FEN, check: null },
    fen: STARTING_FEN,
    turn,
    status: `${turn} to move`,
    white: "Ann",
    black: "Bo",
    unnamed: [],
    seats: ["white", "black"],
    policy: { played_here: true, between_devices: false } as Game["policy"],
    legal: [],
    claims: [],
    clock: null,
    ending: null,
    paused: false,
    draw_offer: null,
    takeback_offer: null,
    rematch_offer: null,
  };
  return { ...game, ...fields } as Game;
}

/** The fields of a game between two devices, as White sees it. */
export const AGAINST_FRIEND: Partial<Game> = {
  seats: ["white"],
  policy: { played_here: true, between_devices: true } as Game["policy"],
};
