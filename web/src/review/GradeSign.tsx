import "./grade.css";
import type { Side } from "../api/types";
import { centerOf, distanceToLine, type Point } from "../board/geometry";
import { t } from "../messages/translate";
import { GRADES } from "../study/grades";
import type { ReviewedMove } from "./api";
import { gradeOf } from "./describe";

/** Offsets from a square's centre to its corners, in squares. The preferred one is first. */
// biome-ignore format: one line shows the pattern
const CORNERS = [[0.4, -0.4], [-0.4, -0.4], [0.4, 0.4], [-0.4, 0.4]] as const;
/** The distance, in squares, at which a badge no longer touches an arrow's head. */
const CLEARANCE = 0.38;

/** Shows the sign that chess books put after a move, such as "?!". */
export function GradeSign({ grade }: { grade?: keyof typeof GRADES }) {
  if (!grade) return null;
  return (
    <span class={`grade graded ${grade}`} role="img" aria-label={t("review-grade", { grade })}>
      {GRADES[grade].sign}
    </span>
  );
}

/** Shows a move's sign on the board, at a corner of the square that it went to. */
export function GradeBadge({ move, bottom }: { move: ReviewedMove; bottom: Side }) {
  const { x, y } = clearestCorner(move, bottom);
  return (
    <span class="badge" aria-hidden="true" style={{ left: `${x * 12.5}%`, top: `${y * 12.5}%` }}>
      <GradeSign grade={gradeOf(move)} />
    </span>
  );
}

/** Returns the corner that is clearest of arrows, since a badge can hide all of a short one. */
function clearestCorner({ to_square, explanation }: ReviewedMove, bottom: Side): Point {
  const at = (square: string) => centerOf(square, bottom);
  const onBoard = (squares: number) => Math.min(Math.max(squares, 0.25), 7.75);
  const { x, y } = at(to_square);
  const corners = CORNERS.map(([right, down]) => ({ x: onBoard(x + right), y: onBoard(y + down) }));
  const arrows = explanation?.arrows ?? [];
  const room = (corner: Point) =>
    Math.min(
      CLEARANCE,
      ...arrows.map(([tail, head]) => distanceToLine(corner, at(tail), at(head))),
    );
  return corners.reduce((best, corner) => (room(corner) > room(best) ? corner : best));
}
