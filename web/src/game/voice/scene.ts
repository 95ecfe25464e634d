import { GraduationCap, Pause } from "lucide-preact";
import type { Explanation, Frame, Game, Step } from "../../api/types";
import type { Marking } from "../../board/Marks";
import type { Notice } from "../../panel/useNotice";
import type { Remark } from "../../ui/SpeechBubble";
import type { EndingTour } from "../ending/useEndingTour";
import type { Premove } from "../live/usePremove";
import { remarkOn } from "./remarks";

interface Moment {
  game: Game;
  ply: number;
  pending?: Step;
  premove?: Premove;
  notice?: Notice;
  tour: EndingTour;
  coached: boolean;
}

/** What the board shows and what Kibitz says. They are chosen together, so that they agree. */
interface Scene {
  frame: Frame | Step;
  marking?: Marking;
  remark: Remark;
}

const PAUSED = {
  own: "The clocks are stopped. Resume, or make a move, to go on.",
  computer: "The clocks are stopped, and the computer waits. Press Resume to go on.",
  watched: "The clocks are stopped until the game is resumed.",
};

const warning = (marks: Explanation): Marking => ({ ...marks, tone: "warning" });

export function sceneOf({ game, ply, pending, premove, notice, tour, coached }: Moment): Scene {
  const frame = game.history[ply - 1] ?? game.start;
  const remark = remarkOn(game, ply);
  const current = ply === game.ply;
  if (tour.step) {
    const title = "The mate that was still possible";
    return { frame: tour.step, remark: { title, text: `${tour.step.words}.` } };
  }
  if (current && premove) {
    const [from, to] = premove;
    const text =
      game.paused && !pending
        ? `The game is paused. Press Resume, and after the computer's move you will move from ${from} to ${to}, if that is allowed.`
        : `You will move from ${from} to ${to} at once, if that is allowed.`;
    const marking: Marking = { squares: premove, arrows: [premove], tone: "neutral" };
    return { frame: pending ?? frame, marking, remark: { title: "A planned move", text } };
  }
  if (current && pending) return { frame: pending, remark };
  if (tour.detail) {
    const said = { title: game.status, text: tour.detail.text };
    return { frame, remark: said, marking: warning(tour.detail) };
  }
  const usual = current ? latest(game, remark, coached) : { remark };
  return { frame, marking: notice?.marking ?? usual.marking, remark: notice ?? usual.remark };
}

function latest(game: Game, remark: Remark, coached: boolean): Omit<Scene, "frame"> {
  if (game.ending) return { remark, marking: warning(game.ending) };
  if (game.warning) {
    const { text } = game.warning;
    const said: Remark = { icon: GraduationCap, title: "Are you sure?", text, tone: "warning" };
    return { remark: said, marking: warning(game.warning) };
  }
  if (game.paused) return { remark: { icon: Pause, title: "Paused", text: describePause(game) } };
  if (!coached || !game.attacked) return { remark };
  const text = `${remark.text} ${game.attacked.text}`;
  return { remark: { ...remark, text }, marking: warning(game.attacked) };
}

/** A move resumes the game only for the player whose turn it is. */
function describePause({ seats, turn }: Game): string {
  if (seats.length === 0) return PAUSED.watched;
  return seats.includes(turn) ? PAUSED.own : PAUSED.computer;
}
