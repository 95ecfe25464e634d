import { Play, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayedMove } from "../api/types";
import { t } from "../messages/translate";
import { describeMove } from "../panel/describeMove";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useStudyNotices } from "../study/useStudyNotices";
import { announce } from "../ui/announce";
import { reviewUrl } from "../ui/urls";
import { frameAt, type ViewProps } from "./navigation";

const STEP_MS = 1000;

interface Props extends ViewProps {
  title: string;
  text: string;
  /** The moves to play, which start from the position before the move at `ply`. */
  line: PlayedMove[];
}

/** Plays a line on the board. Stepping through it by hand stops the playing. */
export function LineView({ id, review, ply, orientation, title, text, line }: Props) {
  const [{ step, playing }, setPlayback] = useState({ step: 0, playing: true });
  const notices = useStudyNotices(step);

  function show(wanted: number, playing = false) {
    const step = Math.min(Math.max(wanted, 0), line.length);
    setPlayback({ step, playing });
    if (step > 0) announce(describeMove(line[step - 1]));
  }

  useEffect(() => {
    if (!playing || step === line.length) return;
    const timer = setTimeout(() => show(step + 1, true), step ? STEP_MS : STEP_MS / 2);
    return () => clearTimeout(timer);
  }, [step, playing]);

  const href = reviewUrl(id, ply);
  const buttons = (
    <>
      <ActionButton primary icon={Undo2} label={t("review-variation-back")} href={href} />
      <ActionButton
        icon={Play}
        label={t("review-variation-replay")}
        onClick={() => show(0, true)}
      />
    </>
  );
  return (
    <StudyView
      title={t("review-move-title", { number: review.moves[ply - 1]?.number ?? 0 })}
      back={{ href, label: t("review-page-title") }}
      {...{ orientation, notices, buttons }}
      frame={line[step - 1] ?? frameAt(review, ply - 1)}
      remark={{ title, text }}
      sheet={{ history: line, ply: step, goTo: show }}
    />
  );
}
