import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { type Marking, Marks } from "../board/Marks";
import { PieceIcon } from "../board/PieceIcon";
import type { MoveInput } from "../board/useMoveInput";
import { announce } from "../ui/announce";
import { Speech } from "../ui/Speech";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import type { Attempt, Lesson } from "./api";
import { Aids, Answering, Focused, Onward } from "./Controls";
import { Rating } from "./Rating";
import { remarkOn } from "./remarks";
import { Stage } from "./Stage";
import { TokenLayer } from "./Tokens";
import { Unloaded } from "./Unloaded";
import { useAttempt } from "./useAttempt";
import { describeDrawing, notesOn } from "./words";

interface Props {
  lesson: Lesson;
  number: number;
  onOver(): void;
}

type Judge = ReturnType<typeof useAttempt>;

export function ExerciseView({ lesson, number, onOver }: Props) {
  const judge = useAttempt(lesson.id, number, onOver);
  useTitle(`${lesson.title}, exercise ${number}`);
  if (!judge.attempt) return <Unloaded problem={judge.problem} reload={judge.restart} />;
  return <Exercise {...{ lesson, number, judge }} attempt={judge.attempt} />;
}

function Exercise(props: Omit<Props, "onOver"> & { judge: Judge; attempt: Attempt }) {
  const { lesson, number, judge, attempt } = props;
  const [ticks, setTicks] = useState<string[]>([]);
  const [started, setStarted] = useState(false);
  const { remark, stars } = attempt;
  const over = stars !== null;
  // A square to find is kept back until the clock runs.
  const waiting = attempt.scene.seconds !== null && !started;
  const scene = waiting ? { ...attempt.scene, prompt: null, squares: [] } : attempt.scene;
  const refuted = Boolean(remark?.shown) && scene.asks === "move" && !over;
  const open = !over && !waiting && !refuted;
  const picture = remark?.shown ?? scene;
  const [posed, marking] = markingsOf({ ...attempt, scene });
  const description = describeDrawing({ ...posed, fen: picture.fen, stars: scene.stars });
  const said = remarkOn(
    { ...attempt, scene },
    `${lesson.test ? "Question" : "Exercise"} ${number}`,
  );

  function tick(square: string) {
    const had = ticks.includes(square);
    setTicks(had ? ticks.filter((other) => other !== square) : [...ticks, square]);
    announce(`${square} ${had ? "unmarked" : "marked"}.`);
  }

  function restart() {
    setTicks([]);
    setStarted(false);
    judge.restart();
    returnToBoard();
  }

  function start() {
    judge.startClock();
    setStarted(true);
    announce(attempt.scene.prompt ?? "");
    returnToBoard();
  }

  function tryAgain() {
    judge.dismiss();
    announce("The move is taken back.");
    returnToBoard();
  }

  const input: MoveInput = {
    moves: judge.pending ? [] : scene.legal,
    onMove: judge.play,
    onAttempt: (from, to) => judge.enter(from + to),
  };
  const pickers: Record<string, typeof tick> = { square: judge.enter, squares: tick };
  const onPick = open ? pickers[scene.asks] : undefined;

  const board = (
    <Board
      frame={judge.pending ?? picture}
      lastMove={picture.last_move}
      bottom={scene.bottom}
      marking={judge.pending ? undefined : marking}
      input={open && scene.asks === "move" ? input : undefined}
      onPick={refuted ? tryAgain : onPick}
      notes={{ ...notesOn(scene.stars, "star"), ...notesOn(ticks, "marked") }}
      keys={{ d: () => announce(description) }}
      onSay={announce}
    >
      <TokenLayer fen={picture.fen} bottom={scene.bottom} stars={scene.stars} ticks={ticks}>
        <Marks marking={posed} bottom={scene.bottom} />
      </TokenLayer>
    </Board>
  );
  const looks = [
    Boolean(stars) && "solved",
    Boolean(onPick) && "picking",
    scene.asks === "text" && "writing",
    said.title === scene.prompt && "prompting",
    scene.turned && "turned",
    !scene.coordinates && "unlabelled",
  ];

  return (
    <Stage {...{ lesson, board, description, looks }} exercise={number}>
      <Speech remark={said}>
        {said.reminder && <small>{said.reminder}</small>}
        {scene.tally && !over && (
          <small class="tally">
            {scene.tally}
            {scene.seconds && (
              <Clock read={started ? judge.seconds : undefined} of={scene.seconds} />
            )}
          </small>
        )}
        {scene.piece && !over && (
          <span class="in-hand">
            <PieceIcon {...scene.piece} />
          </span>
        )}
        {over && !lesson.test && <Rating stars={stars} />}
      </Speech>
      <Problem text={judge.problem} />
      {waiting && <Focused onClick={start}>Start the clock</Focused>}
      {refuted && <Focused onClick={tryAgain}>Try again</Focused>}
      {open && <Answering scene={scene} ticks={ticks} enter={judge.enter} />}
      {open && !lesson.test && <Aids onHint={() => judge.enter("hint")} onRestart={restart} />}
      {over && <Onward {...{ lesson, number, attempt }} onRestart={restart} />}
    </Stage>
  );
}

/** The scene's marks stay beside a remark's, except on the position after a miss. */
function markingsOf({ scene, remark }: Attempt): [posed: Marking, remarked: Marking] {
  const none = { squares: [], arrows: [] };
  const isFault = remark?.verdict === "refused" || remark?.verdict === "missed";
  return [
    { ...(remark?.shown ? none : scene), tone: "neutral" },
    { ...(remark ?? none), tone: isFault ? "warning" : "neutral" },
  ];
}

/** The button that had the focus is about to go. With a mouse, nothing needs it. */
function returnToBoard() {
  if (!document.activeElement?.matches(":focus-visible")) return;
  document.querySelector<HTMLElement>('.squares [tabindex="0"]')?.focus({ preventScroll: true });
}

function Clock({ read, of }: { read?(): number; of: number }) {
  const [seconds, setSeconds] = useState(0);
  const reader = useRef(read);
  reader.current = read;
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor(reader.current?.() ?? 0)), 200);
    return () => clearInterval(timer);
  }, []);
  return (
    <span role="timer">
      {seconds} of {of} seconds
    </span>
  );
}
