import { fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test, vi } from "vitest";
import { pieceArg, sideArg, t } from "../messages/translate";
import type { Tool } from "./editing";
import { Palette } from "./Palette";

const ROOK = t("editor-piece", { side: sideArg("black"), piece: pieceArg("rook") });

const button = (name: string) => screen.getByRole("button", { name });
const chosenTool = () => screen.getByRole("button", { pressed: true }).getAttribute("aria-label");

function showPalette() {
  const put = vi.fn();
  function Editor() {
    const [tool, choose] = useState<Tool>("move");
    return <Palette {...{ tool, choose, put }} />;
  }
  render(<Editor />);
  return put;
}

/** Presses a piece and lets go, over a square or not. A browser follows either with a click. */
function pressAndRelease(name: string, square?: string) {
  const under = document.createElement("div");
  if (square) under.dataset.square = square;
  document.elementsFromPoint = () => [under];
  button(name).setPointerCapture = () => {};
  fireEvent.pointerDown(button(name));
  fireEvent.pointerUp(button(name));
  fireEvent.click(button(name), { detail: 1 });
}

test("a tap chooses a piece, and another goes back to moving pieces", () => {
  const put = showPalette();
  pressAndRelease(ROOK);
  expect(chosenTool()).toBe(ROOK);
  pressAndRelease(ROOK);
  expect(chosenTool()).toBe(t("editor-move-tool"));
  expect(put).not.toHaveBeenCalled();
});

test("a piece that is dragged onto a square is put there, and the tool stays", () => {
  const put = showPalette();
  fireEvent.click(button(t("editor-erase-tool")));
  pressAndRelease(ROOK, "d4");
  expect(put.mock.calls).toEqual([["d4", { side: "black", name: "rook" }]]);
  expect(chosenTool()).toBe(t("editor-erase-tool"));
});

test("after a drag, a key still chooses a piece", () => {
  showPalette();
  pressAndRelease(ROOK, "d4");
  fireEvent.click(button(ROOK), { detail: 0 });
  expect(chosenTool()).toBe(ROOK);
});
