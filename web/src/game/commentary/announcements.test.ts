import { renderHook } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { gameAfter } from "../../../testing/games";
import type { Ending, Game, PlayedMove } from "../../api/types";
import { paragraph, t } from "../../messages/translate";
import { useAnnouncements } from "./announcements";

vi.mock("../../ui/sound");

const DRAW_OFFERED = gameAfter("e2e4 e7e5", { version: 3, draw_offer: "black" });

/** Returns what a screen reader is told, or a notice says, when one game follows the other. */
function announcementOf(before: Game, after: Game): string | undefined {
  const notify = vi.fn();
  const { rerender } = renderHook((game: Game) => useAnnouncements(game, undefined, notify), {
    initialProps: before,
  });
  const region = document.getElementById("announcements") as HTMLElement;
  region.replaceChildren();
  rerender(after);
  return notify.mock.lastCall?.[0].text ?? region.lastChild?.textContent;
}

test("the same version again, as after a reconnection, is not announced", () => {
  expect(announcementOf(gameAfter("e2e4"), gameAfter("e2e4"))).toBeUndefined();
});

test("a quick reply is announced together with the move that it answers", () => {
  expect(announcementOf(gameAfter(), gameAfter("e2e4 e7e5"))).toBe("e2e4. e7e5.");
});

test("a checkmate is named once, by the ending", () => {
  const mated = gameAfter("d8h4", { ending: { text: "Checkmate." } as Ending });
  Object.assign(mated.history[0] as PlayedMove, { words: "Qh4, mate", words_without_mate: "Qh4" });
  expect(announcementOf(gameAfter(), mated)).toBe("Qh4. Checkmate.");
});

test("a draw is declined by an answer", () => {
  const after = gameAfter("e2e4 e7e5", { version: 4 });
  expect(announcementOf(DRAW_OFFERED, after)).toBe(t("gamepage-draw-declined"));
});

test("a draw is declined by a move", () => {
  const after = gameAfter("e2e4 e7e5 g1f3", { version: 4 });
  expect(announcementOf(DRAW_OFFERED, after)).toBe(paragraph("g1f3.", t("gamepage-draw-declined")));
});

test("a takeback ends an offer without declining it", () => {
  expect(announcementOf(DRAW_OFFERED, gameAfter("e2e4", { version: 4 }))).toBe(
    paragraph(t("gamepage-announce-taken-back"), "black to move.", t("gamepage-draw-lapsed")),
  );
});

test("a takeback and a new move that arrive together decline nothing", () => {
  const after = gameAfter("e2e4 d7d5", { version: 6 });
  expect(announcementOf(DRAW_OFFERED, after)).toBe(
    paragraph(t("gamepage-announce-taken-back"), "d7d5. white to move.", t("gamepage-draw-lapsed")),
  );
});

test("a move ends a request for a takeback", () => {
  const before = gameAfter("e2e4", { version: 2, takeback_offer: "white" });
  expect(announcementOf(before, gameAfter("e2e4 e7e5", { version: 3 }))).toBe(
    paragraph("e7e5.", t("gamepage-takeback-lapsed")),
  );
});
