// What the speech bubble says at each stage of a small game.
import { Handshake, Trophy } from "lucide-preact";
import { sideToMove } from "../board/pieces";
import { paragraph, sideArg, t } from "../messages/translate";
import { describeMove } from "../panel/describeMove";
import type { Remark } from "../ui/SpeechBubble";
import type { SmallGame } from "./api";

/** Returns the remark on the position after `ply` moves. */
export function remarkOn(game: SmallGame, ply: number): Remark {
  const { kind, seats, history, ending } = game;
  const move = history[ply - 1];
  if (game.awaits_friend) return { title: t("smallgames-waiting"), text: kind.rules };
  if (ending && ply === history.length) return remarkOnEnding(game, ending);
  const turn = sideToMove((move ?? game.start).fen);
  // The rules stay in view until the player has made a move.
  const isBeginning = !history.slice(0, ply).some(({ side }) => seats.includes(side));
  return {
    title:
      seats.length === 1 && seats[0] === turn && ply === history.length
        ? t("smallgames-your-move")
        : t("analysis-to-move", { side: sideArg(turn) }),
    text: paragraph(move && describeMove(move), isBeginning && kind.rules),
  };
}

function remarkOnEnding({ seats }: SmallGame, ending: NonNullable<SmallGame["ending"]>): Remark {
  const { winner, text } = ending;
  if (!winner) return { icon: Handshake, title: t("smallgames-draw"), text };
  const title = t("smallgames-side-wins", { side: sideArg(winner) });
  if (!seats.includes(winner)) return { title, text };
  return { icon: Trophy, title: seats.length === 1 ? t("smallgames-you-win") : title, text };
}
