// What the speech bubble says about a position, with an imported game's title and comments.

import { History, ShieldAlert } from "lucide-preact";
import type { Game } from "../../api/types";
import { paragraph, playerArg, sideArg, t } from "../../messages/translate";
import { describeMove } from "../../panel/describeMove";
import type { Remark } from "../../ui/SpeechBubble";

/** Returns the title of an import that names no players, such as a study's chapter. */
export function chapterTitle(game: Game): string | undefined {
  return !game.policy.played_here && game.unnamed.length === 2 ? game.caption : undefined;
}

/** Returns an imported game's own comment on the position after `ply` moves. */
export function commentOn(game: Game, ply: number): string | null {
  return ply === 0 ? game.intro : (game.history[ply - 1]?.comment ?? null);
}

/** Returns what the speech bubble says about the position after `ply` moves. */
export function remarkOn(game: Game, ply: number): Remark {
  const move = game.history[ply - 1];
  const quote = commentOn(game, ply);
  if (ply < game.ply && !game.policy.played_here) {
    const text = move ? describeMove(move) : (game.occasion ?? t("gamepage-replay-help"));
    return {
      title: move ? t("gamepage-replay-move", { number: move.number }) : game.caption,
      text,
      quote,
    };
  }
  if (ply < game.ply) {
    const title = move
      ? t("gamepage-looking-back-at-move", { number: move.number })
      : t("gamepage-looking-back-at-start");
    return { icon: History, title, text: describeMove(move) };
  }
  if (game.ending) {
    const { text, article, lesson } = game.ending;
    return { title: game.status, text, quote, article, lesson };
  }
  const help = t(game.seats.length > 0 ? "gamepage-how-to-move" : "gamepage-watching");
  const introduction = paragraph(game.odds, help);
  const text = move ? (move.note ?? t("panel-move-sentence", { move: move.words })) : introduction;
  if (!(move ?? game.start).check) return { title: whoseMove(game), text };
  return {
    icon: ShieldAlert,
    title: t("gamepage-check-title", { side: sideArg(game.turn) }),
    text: paragraph(move && text, t("gamepage-check-text")),
    tone: "warning",
  };
}

function whoseMove(game: Game): string {
  if (game.seats.length !== 1) return game.status;
  if (game.seats.includes(game.turn)) return t("gamepage-your-move");
  return game.level
    ? t("gamepage-computer-thinking")
    : t("gamepage-waiting-for", { name: playerArg(game, game.turn) });
}
