import { Board } from "../board/Board";
import { type Marking, Marks } from "../board/Marks";
import type { MoveInput } from "../board/useMoveInput";
import { announce } from "../ui/announce";
import type { Attempt } from "./api";
import { describeDrawing, lessonKeys, squareNotes } from "./describeBoard";
import { TokenLayer } from "./Tokens";
import type { AttemptControl } from "./useAttempt";

interface Props {
  attempt: Attempt;
  control: AttemptControl;
  movable: boolean;
  onPick?(square: string): void;
}

/** An exercise's board, with its stars, the learner's ticks and the marks of the last feedback. */
export function ExerciseBoard({ attempt, control, movable, onPick }: Props) {
  const { view, feedback } = attempt;
  const ticks = control.marked;
  const picture = feedback?.shown ?? view;
  const marking = control.pending ? undefined : markingOf(attempt);
  // Two arrows from one piece would lie on top of each other.
  const arrows = picture.arrows.filter(([tail]) => !marking?.arrows.some(([at]) => at === tail));
  const input: MoveInput = {
    moves: control.pending ? [] : view.legal,
    onMove: control.play,
    onAttempt: (from, to) => control.enter(from + to),
  };
  return (
    <Board
      frame={control.pending ?? picture}
      lastMove={picture.last_move}
      bottom={view.bottom}
      input={movable ? input : undefined}
      onPick={onPick}
      notes={{
        ...squareNotes(view.stars, "course-note-star"),
        ...squareNotes(ticks, "course-note-marked"),
      }}
      keys={lessonKeys(describeExerciseBoard(attempt))}
      onReadout={announce}
    >
      <TokenLayer fen={picture.fen} bottom={view.bottom} stars={view.stars} ticks={ticks}>
        <Marks marking={{ ...picture, arrows, tone: "neutral" }} bottom={view.bottom} />
        {marking && <Marks marking={marking} bottom={view.bottom} />}
      </TokenLayer>
    </Board>
  );
}

export function describeExerciseBoard({ view, feedback }: Attempt): string {
  return describeDrawing({ ...view, ...feedback?.shown });
}

function markingOf({ feedback }: Attempt): Marking | undefined {
  if (!feedback) return undefined;
  const isFault = feedback.kind === "refused" || feedback.kind === "missed";
  return { ...feedback, tone: isFault ? "warning" : "neutral" };
}
