import { GraduationCap, Pause } from "lucide-preact";
import type { Explanation, Frame, Game, Step } from "../../api/types";
import type { Marking } from "../../board/Marks";
import { paragraph, t } from "../../messages/translate";
import type { Notice } from "../../panel/useNotice";
import type { Remark } from "../../ui/SpeechBubble";
import type { EndingExplanation } from "../ending/useEndingExplanation";
import type { Premove } from "../live/usePremove";
import { remarkOn } from "./remarks";

interface PageState {
  game: Game;
  ply: number;
  pending?: Step;
  premove?: Premove;
  notice?: Notice;
  explanation: EndingExplanation;
  coached: boolean;
}

/** What the board and the speech bubble show. They are chosen together, so that they agree. */
interface Display {
  frame: Frame | Step;
  marking?: Marking;
  remark: Remark;
}

const asWarning = (marks: Explanation): Marking => ({ ...marks, tone: "warning" });

/** Chooses what a game's page shows. Where several things apply, the first case below wins. */
export function chooseDisplay({
  game,
  ply,
  pending,
  premove,
  notice,
  explanation,
  coached,
}: PageState): Display {
  const frame = game.history[ply - 1] ?? game.start;
  const remark = remarkOn(game, ply);
  const isLatest = ply === game.ply;
  if (explanation.step) {
    const title = t("gamepage-possible-mate-title");
    return {
      frame: explanation.step,
      remark: { title, text: t("panel-move-sentence", { move: explanation.step.words }) },
    };
  }
  if (isLatest && premove) {
    const [from, to] = premove;
    const key = game.paused && !pending ? "gamepage-premove-while-paused" : "gamepage-premove-text";
    const text = t(key, { from, to });
    const marking: Marking = { squares: premove, arrows: [premove], tone: "neutral" };
    return {
      frame: pending ?? frame,
      marking,
      remark: { title: t("gamepage-premove-title"), text },
    };
  }
  if (isLatest && pending) return { frame: pending, remark };
  if (explanation.detail) {
    const said = { title: game.status, text: explanation.detail.text };
    return { frame, remark: said, marking: asWarning(explanation.detail) };
  }
  const usual = isLatest ? displayOfLatest(game, remark, coached) : { remark };
  return { frame, marking: notice?.marking ?? usual.marking, remark: notice ?? usual.remark };
}

function displayOfLatest(game: Game, remark: Remark, coached: boolean): Omit<Display, "frame"> {
  if (game.ending) return { remark, marking: asWarning(game.ending) };
  if (game.warning) {
    const { text } = game.warning;
    const said: Remark = {
      icon: GraduationCap,
      title: t("gamepage-warning-title"),
      text,
      tone: "warning",
    };
    return { remark: said, marking: asWarning(game.warning) };
  }
  if (game.paused)
    return {
      remark: { icon: Pause, title: t("gamepage-paused-title"), text: describePause(game) },
    };
  if (!coached || !game.attacked) return { remark };
  const text = paragraph(remark.text, game.attacked.text);
  return { remark: { ...remark, text }, marking: asWarning(game.attacked) };
}

/** A move resumes the game only for the player whose turn it is. */
function describePause({ seats, turn }: Game): string {
  if (seats.length === 0) return t("gamepage-paused-watching");
  return t(seats.includes(turn) ? "gamepage-paused-own-turn" : "gamepage-paused-computers-turn");
}
