// Puts a lesson's board into words for screen readers.
import type { Side } from "../api/types";
import type { BoardKeys } from "../board/Board";
import { placementOf } from "../board/pieces";
import { type Key, type Message, pieceArg, sideArg, t } from "../messages/translate";
import { announce } from "../ui/announce";

const NAMED_PLACEMENTS: Record<string, Key> = {
  "8/8/8/8/8/8/8/8": "course-board-empty",
  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR": "course-board-start",
};

interface Drawing {
  fen: string;
  squares: string[];
  arrows: [string, string][];
  dots?: string[];
  crosses?: string[];
  stars?: string[];
  last_move: string[];
}

/** Returns sentences that tell all that a board shows: its pieces, its last move and its marks. */
export function describeDrawing(drawing: Drawing): string {
  const { fen, squares, arrows, dots = [], crosses = [], stars = [] } = drawing;
  const named = NAMED_PLACEMENTS[fen.split(" ")[0] ?? ""];
  const [origin, target] = drawing.last_move;
  const list = (key: Key, items: (string | Message)[]) => items.length > 0 && t(key, { items });
  return joinSentences(
    ...(named ? [t(named)] : [describePieces(fen, "white"), describePieces(fen, "black")]),
    origin && target && t("course-board-last-move", { origin, target }),
    list("course-board-stars", stars),
    list("course-board-dots", dots),
    list("course-board-crosses", crosses),
    list("course-board-rings", squares),
    list("course-board-arrows", arrows.map(arrowArg)),
  );
}

function describePieces(fen: string, side: Side) {
  const items = [...placementOf(fen)]
    .filter(([, piece]) => piece.side === side)
    .map(
      ([square, { name }]): Message => ({
        key: "course-board-piece",
        args: { piece: pieceArg(name), square },
      }),
    );
  return items.length > 0 && t("course-board-pieces", { side: sideArg(side), items });
}

function arrowArg([origin, target]: [string, string]): Message {
  return { key: "course-board-arrow", args: { origin, target } };
}

/** Puts whole sentences one after another, and skips whatever is not text. */
export function joinSentences(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** Returns the keys that a lesson adds to its board: `d` describes it, and `?` lists the keys. */
export function lessonKeys(description: string): BoardKeys {
  return { d: () => announce(description), "?": () => announce(t("course-board-keys")) };
}

/** Returns the board's `notes` that add the same words to the name of each of these squares. */
export function squareNotes(squares: string[], note: Key): Record<string, string> {
  return Object.fromEntries(squares.map((square) => [square, t(note)]));
}
