import { describe, expect, test } from "vitest";
import { EMPTY_FEN, readSetup, STARTING_FEN, writeSetup } from "../board/fen";
import { applyTool, movePiece, putPiece, toggleCastling } from "./editing";

const WHITE_KNIGHT = { side: "white", name: "knight" } as const;
const BLACK_KNIGHT = { side: "black", name: "knight" } as const;
const KNIGHT_AND_ROOK = readSetup("r7/8/8/8/8/8/8/1N6 w");

describe("a FEN", () => {
  test.each([STARTING_FEN, EMPTY_FEN, "r3k2r/8/2n5/3Pp3/8/5Q2/8/R3K2R b Kq - 0 1"])(
    "%s is written as it was read",
    (fen) => expect(writeSetup(readSetup(fen))).toBe(fen),
  );

  test("starts at a8, and has White's pieces in capitals", () => {
    expect(Object.fromEntries(KNIGHT_AND_ROOK.placement)).toEqual({
      a8: { side: "black", name: "rook" },
      b1: WHITE_KNIGHT,
    });
  });

  test.each([
    ["", EMPTY_FEN],
    ["  k7/3 ", "k7/8/8/8/8/8/8/8 w - - 0 1"],
    ["k?K b", "k1K5/8/8/8/8/8/8/8 b - - 0 1"],
    ["ppppppppp/9K/8/8/8/8/8/8/K x", "pppppppp/8/8/8/8/8/8/8 w - - 0 1"],
  ])("that is half typed or faulty (%j) is read as far as it goes", (typed, fen) => {
    expect(writeSetup(readSetup(typed))).toBe(fen);
  });

  test("loses its en passant square and counters, which an edit could make false", () => {
    const edited = writeSetup(readSetup("4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 31"));
    expect(edited).toBe("4k3/8/8/3Pp3/8/8/8/4K3 w - - 0 1");
  });
});

describe("an edit", () => {
  test("replaces what is on the square, and leaves the old position alone", () => {
    const edited = putPiece(KNIGHT_AND_ROOK, "a8", WHITE_KNIGHT);
    expect(writeSetup(edited)).toBe("N7/8/8/8/8/8/8/1N6 w - - 0 1");
    expect(writeSetup(KNIGHT_AND_ROOK)).toBe("r7/8/8/8/8/8/8/1N6 w - - 0 1");
  });

  test.each([
    ["h1", "r7/8/8/8/8/8/8/7N"],
    ["a8", "N7/8/8/8/8/8/8/8"],
    ["b1", "r7/8/8/8/8/8/8/1N6"],
  ])("moves the knight from b1 to %s, whatever the rules say", (to, pieces) => {
    expect(writeSetup(movePiece(KNIGHT_AND_ROOK, "b1", to))).toBe(`${pieces} w - - 0 1`);
  });

  test.each([
    [WHITE_KNIGHT, "c3", WHITE_KNIGHT],
    [WHITE_KNIGHT, "b1", undefined],
    [BLACK_KNIGHT, "b1", BLACK_KNIGHT],
    [BLACK_KNIGHT, "a8", BLACK_KNIGHT],
    ["erase", "b1", undefined],
    ["erase", "c3", undefined],
  ] as const)("with the tool %j on %s leaves %j there", (tool, square, piece) => {
    expect(applyTool(KNIGHT_AND_ROOK, square, tool).placement.get(square)).toEqual(piece);
  });

  test.each([
    ["KQkq", "Q", "Kkq"],
    ["Kq", "k", "Kkq"],
    ["-", "q", "q"],
    ["K", "K", "-"],
  ] as const)("of the castling rights %s by %s gives %s", (before, toggled, after) => {
    const edited = toggleCastling(readSetup(`8/8/8/8/8/8/8/8 w ${before}`), toggled);
    expect(writeSetup(edited).split(" ")[2]).toBe(after);
  });
});
