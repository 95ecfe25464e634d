import { TypedMove } from "../panel/TypedMove";
import { announce } from "../ui/announce";
import { LoadingOrError, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import type { Attempt, Lesson } from "./api";
import { Aids, Answering, Focused, Onward } from "./Controls";
import { describeBoard, ExerciseBoard } from "./ExerciseBoard";
import { ExerciseSpeech } from "./ExerciseSpeech";
import { describePrompt } from "./remarks";
import { Stage } from "./Stage";
import { type Judge, useAttempt } from "./useAttempt";
import { exerciseName } from "./words";

interface Props {
  lesson: Lesson;
  number: number;
}

export function ExerciseView({ lesson, number, onOver }: Props & { onOver(): void }) {
  const judge = useAttempt(lesson.id, number, onOver);
  useTitle(`${exerciseName(lesson, number)} · ${lesson.title}`);
  const loading = { problem: judge.problem, reload: judge.reload };
  if (!judge.attempt)
    return <LoadingOrError alone title="This exercise can't be shown" {...loading} />;
  return <Exercise {...{ lesson, number, judge }} judged={judge.attempt} />;
}

function Exercise({ lesson, number, judge, judged }: Props & { judge: Judge; judged: Attempt }) {
  const { marked: ticks, restart } = judge;
  // A square to find is kept back until the clock runs.
  const waiting = judged.scene.seconds !== null && !judge.running && judged.stars === null;
  const scene = waiting ? { ...judged.scene, prompt: null, squares: [] } : judged.scene;
  const attempt = { ...judged, scene };
  const over = attempt.stars !== null;
  const refuted = Boolean(attempt.remark?.shown) && scene.asks === "move" && !over;
  const open = !over && !waiting && !refuted;
  const pickers: Record<string, Judge["toggle"]> = { square: judge.choose, squares: judge.toggle };
  const pick = open ? pickers[scene.asks] : undefined;

  function start() {
    judge.startClock();
    announce(describePrompt(judged.scene));
  }

  function tryAgain() {
    judge.dismiss();
    announce("The move is taken back.");
  }

  const isBegun = judged.entries.length > 0 || judged.seconds > 0;
  const board = (
    <ExerciseBoard
      {...{ attempt, judge, ticks }}
      movable={open && scene.asks === "move"}
      onPick={refuted ? tryAgain : pick}
    />
  );
  const looks = [...looksOf(attempt), Boolean(pick) && "picking"];
  return (
    <Stage {...{ lesson, board, looks }} description={describeBoard(attempt)} exercise={number}>
      <ExerciseSpeech
        attempt={attempt}
        heading={exerciseName(lesson, number)}
        rated={!lesson.test}
        seconds={judge.seconds}
      />
      {waiting && <Focused onClick={start}>{isBegun ? "Go on" : "Start the clock"}</Focused>}
      {refuted && <Focused onClick={tryAgain}>Try again</Focused>}
      {open && <Answering scene={scene} judge={judge} />}
      {open && !lesson.test && <Aids onHint={() => judge.enter("hint")} onRestart={restart} />}
      {open && scene.asks === "move" && <TypedMove attempt={judge.enter} />}
      {over && <Onward {...{ lesson, number, attempt }} onRestart={restart} />}
      <Problem text={judge.problem} />
    </Stage>
  );
}

function looksOf({ scene, remark, stars }: Attempt) {
  return [
    Boolean(stars) && "solved",
    scene.asks === "text" && "writing",
    Boolean(scene.prompt) && !scene.prompt_is_seen && "prompting",
    scene.prompt_is_seen && remark?.verdict === "onward" && "turning",
    scene.turned && "turned",
    !scene.coordinates && "unlabelled",
  ];
}
