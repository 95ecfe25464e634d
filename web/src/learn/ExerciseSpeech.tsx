import { useEffect, useState } from "preact/hooks";
import { PieceIcon } from "../board/PieceIcon";
import { SpeechBubble } from "../ui/SpeechBubble";
import type { Attempt } from "./api";
import { Rating } from "./Rating";
import { remarkOn } from "./remarks";

const TICK_MS = 200;

interface Props {
  attempt: Attempt;
  /** For when there is nothing more pressing to head it. */
  heading: string;
  rated: boolean;
  /** Reads a drill's clock. */
  seconds(): number;
}

export function ExerciseSpeech({ attempt, heading, rated, seconds }: Props) {
  const { scene, stars } = attempt;
  const said = remarkOn(attempt, heading);
  const reminder = said.reminder && <small class="reminder">{said.reminder}</small>;
  if (stars !== null) {
    return <SpeechBubble remark={said}>{rated ? <Rating stars={stars} /> : reminder}</SpeechBubble>;
  }
  return (
    <SpeechBubble remark={said}>
      {reminder}
      {scene.tally && (
        <small class="tally">
          {scene.tally}
          {scene.seconds && <Clock read={seconds} of={scene.seconds} />}
        </small>
      )}
      {scene.piece && (
        <span class="in-hand">
          <PieceIcon {...scene.piece} />
        </span>
      )}
    </SpeechBubble>
  );
}

function Clock({ read, of }: { read(): number; of: number }) {
  const [seconds, setSeconds] = useState(Math.floor(read()));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor(read())), TICK_MS);
    return () => clearInterval(timer);
  }, [read]);
  return (
    <span role="timer">
      {seconds} of {of} seconds
    </span>
  );
}
