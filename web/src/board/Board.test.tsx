import { fireEvent, render, screen } from "@testing-library/preact";
import { describe, expect, test, vi } from "vitest";
import { elapse } from "../../testing/fakeServer";
import { legalMove, promotions } from "../../testing/games";
import type { Side } from "../api/types";
import { pieceArg, sideArg, t } from "../messages/translate";
import { Board } from "./Board";
import { STARTING_FEN } from "./fen";
import { centerOf } from "./geometry";
import type { MoveInput } from "./useMoveInput";

// Drawing the pieces needs a real layout. The tests in Chromium cover it.
vi.mock("./PieceLayer", () => ({ ANIMATION_MS: 200, PieceLayer: () => null }));

const OPENING_MOVES = ["e2e3", "e2e4", "g1f3", "g1h3"].map((uci) => legalMove(uci));
const KING_AND_ROOKS = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
const PAWN_ON_SEVENTH = "8/P6k/8/8/8/8/8/K7 w - - 0 1";
const SQUARE_PIXELS = 100;

const square = (name: string) => document.querySelector(`[data-square=${name}]`) as HTMLElement;
const squaresWith = (state: string) =>
  [...document.querySelectorAll<HTMLElement>(`.${state}`)].map(({ dataset }) => dataset.square);
const draggedPiece = () => document.querySelector(".dragged-piece");
const focused = () => (document.activeElement as HTMLElement).dataset.square;

function tap(...names: string[]) {
  for (const name of names) fireEvent.click(square(name), { detail: 1 });
}

function press(key: string, options: KeyboardEventInit = {}) {
  fireEvent.keyDown(document.activeElement as Element, { key, ...options });
}

function showBoard(fen = STARTING_FEN, options: Partial<MoveInput> = {}, bottom: Side = "white") {
  /** A legal move as its UCI, and any other attempt as its squares with a question mark. */
  const sent: string[] = [];
  const onReadout = vi.fn();
  const board = (fen: string, options: Partial<MoveInput>) => {
    const input: MoveInput = {
      moves: fen === STARTING_FEN ? OPENING_MOVES : [],
      onMove: (move) => sent.push(move.uci),
      onAttempt: (from, to) => sent.push(`${from}${to}?`),
      ...options,
    };
    return <Board frame={{ fen, check: null }} {...{ bottom, input, onReadout }} />;
  };
  const { rerender } = render(board(fen, options));
  const surface = document.querySelector(".board-surface") as HTMLElement;
  surface.getBoundingClientRect = () => new DOMRect(0, 0, 8 * SQUARE_PIXELS, 8 * SQUARE_PIXELS);
  surface.setPointerCapture = () => {};

  /** Sends a pointer event at a square's centre, or `offset` pixels to the right of it. */
  function pointer(type: "Down" | "Move" | "Up" | "Cancel", name: string, offset = 0, button = 0) {
    const { x, y } = centerOf(name, bottom);
    const position = { clientX: x * SQUARE_PIXELS + offset, clientY: y * SQUARE_PIXELS };
    fireEvent[`pointer${type}`](surface, { ...position, button, buttons: 1 });
  }

  function drag(from: string, to: string, offset = 0, button = 0) {
    pointer("Down", from, 0, button);
    pointer("Move", to, offset, button);
    pointer("Up", to, offset, button);
  }

  const show = (fen: string, options: Partial<MoveInput> = {}) => rerender(board(fen, options));
  return { sent, onReadout, pointer, drag, show };
}

describe("taps", () => {
  test("a piece and then a destination make a move", () => {
    const { sent } = showBoard();
    tap("e2");
    expect(squaresWith("destination")).toEqual(["e4", "e3"]);
    expect(square("e4").getAttribute("aria-label")).toBe("e4, empty, legal move");
    tap("e4");
    expect(sent).toEqual(["e2e4"]);
    expect(squaresWith("selected")).toEqual([]);
  });

  test("any other square is an attempt, which the server will explain", () => {
    const { sent } = showBoard();
    tap("e2", "e5", "d1", "d7");
    expect(sent).toEqual(["e2e5?", "d1d7?"]);
  });

  test("another piece of the same side is selected instead, and a second tap puts it back", () => {
    const { sent } = showBoard();
    tap("e2", "g1");
    expect(squaresWith("destination")).toEqual(["f3", "h3"]);
    tap("g1");
    expect(squaresWith("selected")).toEqual([]);
    expect(sent).toEqual([]);
  });

  test("a new position clears the selection", () => {
    const { show } = showBoard();
    tap("e1");
    show(KING_AND_ROOKS);
    expect(squaresWith("selected")).toEqual([]);
  });
});

describe("drags", () => {
  test.each<Side>(["white", "black"])("a drag moves a piece, with %s at the bottom", (bottom) => {
    const { sent, drag } = showBoard(STARTING_FEN, {}, bottom);
    drag("e2", "e4");
    expect(sent).toEqual(["e2e4"]);
    expect(draggedPiece()).toBeNull();
  });

  test("the click that ends a drag selects nothing, but a key's click still does", () => {
    showBoard().drag("e2", "e4");
    tap("e2");
    expect(squaresWith("selected")).toEqual([]);
    fireEvent.click(square("g1"), { detail: 0 });
    expect(squaresWith("selected")).toEqual(["g1"]);
  });

  test.each([
    ["an illegal square", "e2", "e5", 0, ["e2e5?"]],
    ["a square of its own side, though it is the other's turn", "e7", "d7", 0, ["e7d7?"]],
    ["the table", "h2", "h4", 100, []],
  ])("a piece dropped on %s slides back", async (_, from, to, offset, attempts) => {
    vi.useFakeTimers();
    const { sent, drag } = showBoard();
    drag(from, to, offset);
    expect(sent).toEqual(attempts);
    expect(draggedPiece()?.classList).toContain("returning");
    await elapse(200);
    expect(draggedPiece()).toBeNull();
  });

  test("a shaky click is not a drag", () => {
    const { pointer } = showBoard();
    pointer("Down", "e2");
    pointer("Move", "e2", 10);
    expect(draggedPiece()).toBeNull();
  });

  test("a piece dropped on its own square is selected", () => {
    showBoard().drag("e2", "e2", 30);
    expect(squaresWith("selected")).toEqual(["e2"]);
  });

  test("a drag that the browser cancels makes no move", () => {
    const { sent, pointer } = showBoard();
    pointer("Down", "e2");
    for (const type of ["Move", "Cancel", "Up"] as const) pointer(type, "e4");
    expect(sent).toEqual([]);
  });

  test("the right button draws an arrow, and drawing it again erases it", () => {
    const { sent, drag } = showBoard();
    drag("g1", "f3", 0, 2);
    expect(document.querySelector("[data-arrow=g1f3]")).not.toBeNull();
    drag("g1", "f3", 0, 2);
    expect(document.querySelector("[data-arrow]")).toBeNull();
    expect(sent).toEqual([]);
  });
});

describe("castling", () => {
  const moves = [legalMove("e1g1", { san: "O-O", drops: ["g1", "h1"] })];

  test.each(["g1", "h1"])("the king castles by a tap or a drag to %s", (target) => {
    const { sent, drag } = showBoard(KING_AND_ROOKS, { moves });
    tap("e1", target);
    drag("e1", target);
    expect(sent).toEqual(["e1g1", "e1g1"]);
  });

  test.each([
    ["White's kingside", KING_AND_ROOKS, "e1", "h1", false],
    ["Black's queenside", STARTING_FEN.replace(" w ", " b "), "e8", "a8", false],
    ["Chess960's neighbouring", "k4r2/8/8/8/8/8/8/5KR1 w G - 0 1", "f1", "g1", true],
  ])("tapping %s rook asks why castling is illegal", (_, fen, king, rook, chess960) => {
    const { sent } = showBoard(fen, { chess960 });
    tap(king, rook);
    expect(sent).toEqual([`${king}${rook}?`]);
  });

  test.each([
    ["beside a king that has left home", "6kr/8/8/8/8/8/P7/4K3 b - - 0 1", "g8", "h8", false],
    ["in a position that is being set up", KING_AND_ROOKS, "e1", "h1", true],
  ])("a rook %s is only selected", (_, fen, king, rook, settingUp) => {
    const { sent } = showBoard(fen, { settingUp });
    tap(king, rook);
    expect(squaresWith("selected")).toEqual([rook]);
    expect(sent).toEqual([]);
  });
});

describe("promotion", () => {
  test.each([
    [t("piece-knight"), ["a7a8n"]],
    [t("board-promotion-cancel"), []],
  ])("the dialog's %s button sends %j", (name, expected) => {
    const { sent } = showBoard(PAWN_ON_SEVENTH, { moves: promotions("a7a8") });
    tap("a7", "a8");
    expect(sent).toEqual([]);
    fireEvent.click(screen.getByRole("button", { name }));
    expect(sent).toEqual(expected);
    expect(screen.queryByRole("dialog")).toBeNull();
  });

  test("the dialog closes when the position changes under it", () => {
    const { show } = showBoard(PAWN_ON_SEVENTH, { moves: promotions("a7a8") });
    tap("a7", "a8");
    show(STARTING_FEN);
    expect(screen.queryByRole("dialog")).toBeNull();
  });
});

describe("premoves", () => {
  const waiting = { side: "black", moves: [] } satisfies Partial<MoveInput>;

  test("only the player's own pieces can be picked up, and any square is an attempt", () => {
    const { sent, drag } = showBoard(STARTING_FEN, waiting);
    tap("e2", "e4", "d8", "d2");
    drag("e2", "e4");
    expect(sent).toEqual(["d8d2?"]);
  });

  test.each([
    ["stays selected", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", ["e7"]],
    ["is let go if it is captured", "rnbqkbnr/ppppQppp/8/8/8/8/PPPPPPPP/RNB1KBNR b KQkq - 0 1", []],
  ])("when the opponent moves, a selected piece %s", (_, fen, selected) => {
    const { show } = showBoard(STARTING_FEN, waiting);
    tap("e7");
    show(fen);
    expect(squaresWith("selected")).toEqual(selected);
  });
});

describe("keys", () => {
  test.each<[Side, string, string, KeyboardEventInit, string]>([
    ["white", "e2", "ArrowUp", {}, "e3"],
    ["black", "e2", "ArrowUp", {}, "e1"],
    ["white", "a1", "ArrowLeft", {}, "a1"],
    ["white", "e2", "5", { code: "Digit5" }, "e5"],
    ["white", "e2", "#", { code: "Digit3", shiftKey: true }, "c2"],
    ["white", "b1", "n", {}, "g1"],
    ["white", "b1", "N", { shiftKey: true }, "g8"],
    ["white", "e2", "r", { ctrlKey: true }, "e2"],
  ])("with %s at the bottom, from %s, %s %j leads to %s", (bottom, from, key, options, to) => {
    showBoard(STARTING_FEN, {}, bottom);
    square(from).focus();
    press(key, options);
    expect(focused()).toBe(to);
  });

  test("Escape puts the piece back", () => {
    showBoard();
    tap("e2");
    square("e4").focus();
    press("Escape");
    expect(squaresWith("selected")).toEqual([]);
  });

  const white = sideArg("white");
  test.each([
    [
      "a7",
      t("board-piece-can-go", {
        side: white,
        piece: pieceArg("pawn"),
        square: "a7",
        targets: ["a8"],
      }),
    ],
    ["a1", t("board-piece-has-no-move", { side: white, piece: pieceArg("king"), square: "a1" })],
    [
      "h7",
      t("board-piece-must-wait", {
        side: sideArg("black"),
        piece: pieceArg("king"),
        square: "h7",
        turn: white,
      }),
    ],
    ["d4", t("board-no-piece", { square: "d4" })],
  ])("m on %s says: %s", (name, text) => {
    const { onReadout } = showBoard(PAWN_ON_SEVENTH, { moves: promotions("a7a8") });
    square(name).focus();
    press("m");
    expect(onReadout).toHaveBeenCalledExactlyOnceWith(text);
  });
});
