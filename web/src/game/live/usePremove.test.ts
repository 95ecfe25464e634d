import { act, renderHook } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { gameAfter, legalMove, promotions } from "../../../testing/games";
import type { Ending, Game } from "../../api/types";
import { t } from "../../messages/translate";
import { usePremove } from "./usePremove";

const KNIGHT = legalMove("g1f3");

/** White has played e4, and chooses the next move while Black thinks. */
function premove(from: string, to: string, game = gameAfter("e2e4")) {
  const [play, notify] = [vi.fn(), vi.fn()];
  const hook = renderHook((now: Game) => usePremove(now, play, notify), { initialProps: game });
  act(() => hook.result.current.setPremove(from, to, 1));
  return { play, notify, ...hook };
}

const afterReply = (fields: Partial<Game> = {}) =>
  gameAfter("e2e4 e7e5", { legal: [KNIGHT], ...fields });

test("a premove is played once, when the opponent has moved", () => {
  const { play, result, rerender } = premove("g1", "f3");
  expect(play).not.toHaveBeenCalled();
  rerender(afterReply());
  rerender(afterReply());
  expect(play).toHaveBeenCalledExactlyOnceWith(KNIGHT);
  expect(result.current.premove).toBeUndefined();
});

test("it waits through the confirmation of the player's own move, and through an offer", () => {
  const { play, result, rerender } = premove("g1", "f3", gameAfter());
  rerender(gameAfter("e2e4"));
  rerender(gameAfter("e2e4", { version: 2, draw_offer: "black" }));
  expect(result.current.premove).toEqual(["g1", "f3"]);
  rerender(afterReply({ version: 3 }));
  expect(play).toHaveBeenCalledOnce();
});

test("a premove that has become illegal is dropped, and the player is told", () => {
  const { play, notify, rerender } = premove("e4", "e5");
  rerender(afterReply());
  expect(play).not.toHaveBeenCalled();
  expect(notify.mock.lastCall?.[0].text).toBe(t("gamepage-premove-illegal"));
});

test("a premoved pawn becomes a queen", () => {
  const { play, rerender } = premove("a7", "a8");
  rerender(afterReply({ legal: promotions("a7a8").reverse() }));
  expect(play.mock.lastCall?.[0].promotion).toBe("queen");
});

test("a king premoved onto the rook castles", () => {
  const castling = legalMove("e1g1", { drops: ["g1", "h1"] });
  const { play, rerender } = premove("e1", "h1");
  rerender(afterReply({ legal: [castling] }));
  expect(play).toHaveBeenCalledWith(castling);
});

test.each([
  ["a takeback", gameAfter("", { version: 2, legal: [KNIGHT] })],
  ["a resignation", gameAfter("e2e4", { version: 2, ending: {} as Ending })],
  ["a mating reply", afterReply({ ending: {} as Ending })],
])("%s drops it without a word", (_, game) => {
  const { play, notify, result, rerender } = premove("g1", "f3");
  rerender(game);
  expect(result.current.premove).toBeUndefined();
  expect([...play.mock.calls, ...notify.mock.calls]).toEqual([]);
});

test("a cancelled premove is not played", () => {
  const { play, result, rerender } = premove("g1", "f3");
  act(result.current.cancelPremove);
  rerender(afterReply());
  expect(play).not.toHaveBeenCalled();
});
