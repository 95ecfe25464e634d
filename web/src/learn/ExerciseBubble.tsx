import { useEffect, useState } from "preact/hooks";
import { PieceIcon } from "../board/PieceIcon";
import { t } from "../messages/translate";
import { SpeechBubble } from "../ui/SpeechBubble";
import type { Attempt } from "./api";
import { remarkOn } from "./feedback";
import { Rating } from "./Rating";

const TICK_MS = 200;

interface Props {
  attempt: Attempt;
  /** The title, where neither a prompt nor feedback gives one. */
  heading: string;
  showsStars: boolean;
  /** Reads a drill's clock. */
  seconds(): number;
}

/** The speech bubble of an exercise: its task or feedback, with the tally, clock or stars. */
export function ExerciseBubble({ attempt, heading, showsStars, seconds }: Props) {
  const { view, stars } = attempt;
  const remark = remarkOn(attempt, heading);
  const reminder = remark.reminder && <small class="reminder">{remark.reminder}</small>;
  if (stars !== null) {
    return (
      <SpeechBubble remark={remark}>
        {showsStars ? <Rating stars={stars} /> : reminder}
      </SpeechBubble>
    );
  }
  return (
    <SpeechBubble remark={remark}>
      {reminder}
      {view.tally && (
        <small class="tally">
          {view.tally}
          {view.seconds && <Clock read={seconds} limit={view.seconds} />}
        </small>
      )}
      {view.piece && (
        <span class="piece-to-place">
          <PieceIcon {...view.piece} />
        </span>
      )}
    </SpeechBubble>
  );
}

function Clock({ read, limit }: { read(): number; limit: number }) {
  const [seconds, setSeconds] = useState(Math.floor(read()));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor(read())), TICK_MS);
    return () => clearInterval(timer);
  }, [read]);
  return <span role="timer">{t("course-clock", { seconds, limit })}</span>;
}
