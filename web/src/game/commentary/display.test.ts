import { expect, test } from "vitest";
import { gameAfter, legalMove } from "../../../testing/games";
import type { Side } from "../../api/types";
import { type Key, t } from "../../messages/translate";
import type { EndingExplanation } from "../ending/useEndingExplanation";
import { chooseDisplay } from "./display";

type PageState = Parameters<typeof chooseDisplay>[0];

/** White has moved, and the game is paused on Black's turn. */
function paused(seats: Side[], state: Partial<PageState> = {}) {
  const game = gameAfter("e2e4", { paused: true, seats });
  const explanation = {} as EndingExplanation;
  return chooseDisplay({ game, ply: 1, explanation, coached: false, ...state });
}

test.each<[Side[], Key]>([
  [["black"], "gamepage-paused-own-turn"],
  [["white", "black"], "gamepage-paused-own-turn"],
  [["white"], "gamepage-paused-computers-turn"],
  [[], "gamepage-paused-watching"],
])("a pause on Black's turn tells the holder of %j: %s", (seats, key) => {
  expect(paused(seats).remark.text).toBe(t(key));
});

test("a premove does not resume the game, and the page says so", () => {
  const { remark, marking } = paused(["white"], { premove: ["b1", "c3"] });
  expect(remark.text).toBe(t("gamepage-premove-while-paused", { from: "b1", to: "c3" }));
  expect(marking?.arrows).toEqual([["b1", "c3"]]);
});

test("a premove after a move that is resuming the game needs no Resume", () => {
  const pending = legalMove("e7e5");
  const { remark, frame } = paused(["black"], { pending, premove: ["b8", "c6"] });
  expect(remark.text).toBe(t("gamepage-premove-text", { from: "b8", to: "c6" }));
  expect(frame).toBe(pending);
});
