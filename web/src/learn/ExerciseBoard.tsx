import { Board } from "../board/Board";
import { type Marking, Marks } from "../board/Marks";
import type { MoveInput } from "../board/useMoveInput";
import { announce } from "../ui/announce";
import type { Attempt } from "./api";
import { TokenLayer } from "./Tokens";
import type { Judge } from "./useAttempt";
import { describeDrawing, keysFor, notesOn } from "./words";

interface Props {
  attempt: Attempt;
  judge: Judge;
  /** The squares that the learner has marked. */
  ticks: string[];
  movable: boolean;
  onPick?(square: string): void;
}

export function ExerciseBoard({ attempt, judge, ticks, movable, onPick }: Props) {
  const { scene, remark } = attempt;
  const picture = remark?.shown ?? scene;
  const marking = judge.pending ? undefined : markingOf(attempt);
  // Two arrows from one piece would lie on top of each other.
  const arrows = picture.arrows.filter(([tail]) => !marking?.arrows.some(([at]) => at === tail));
  const input: MoveInput = {
    moves: judge.pending ? [] : scene.legal,
    onMove: judge.play,
    onAttempt: (from, to) => judge.enter(from + to),
  };
  return (
    <Board
      frame={judge.pending ?? picture}
      lastMove={picture.last_move}
      bottom={scene.bottom}
      input={movable ? input : undefined}
      onPick={onPick}
      notes={{ ...notesOn(scene.stars, "star"), ...notesOn(ticks, "marked") }}
      keys={keysFor(describeBoard(attempt))}
      onReadout={announce}
    >
      <TokenLayer fen={picture.fen} bottom={scene.bottom} stars={scene.stars} ticks={ticks}>
        <Marks marking={{ ...picture, arrows, tone: "neutral" }} bottom={scene.bottom} />
        {marking && <Marks marking={marking} bottom={scene.bottom} />}
      </TokenLayer>
    </Board>
  );
}

export function describeBoard({ scene, remark }: Attempt): string {
  return describeDrawing({ ...scene, ...remark?.shown });
}

function markingOf({ remark }: Attempt): Marking | undefined {
  if (!remark) return undefined;
  const isFault = remark.verdict === "refused" || remark.verdict === "missed";
  return { ...remark, tone: isFault ? "warning" : "neutral" };
}
