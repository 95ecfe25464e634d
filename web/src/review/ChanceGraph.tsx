import "./graph.css";
import "./grade.css";
import { t } from "../messages/translate";
import type { Review } from "./api";

const RADII = { inaccuracy: 3, mistake: 4, blunder: 5 };

interface Props {
  review: Review;
  ply: number;
  goTo(ply: number): void;
}

/** Plots White's winning chances. An invisible slider over it takes clicks, drags and keys. */
export function ChanceGraph({ review, ply, goTo }: Props) {
  const chances = [review.start_chance, ...review.moves.map((move) => move.white_chance)];
  const end = review.moves.length;
  const point = (at: number) => `${(100 * at) / end} ${100 - (chances[at] ?? 50)}`;
  const curve = chances.map((_, at) => point(at)).join("L");
  const white = Math.round(chances[ply] ?? 50);
  const shares = { white, black: 100 - white };
  const move = review.moves[ply - 1];
  return (
    <div class="graph">
      <small aria-hidden="true">
        <span>{t("review-graph-title")}</span>
        {t("review-graph-chances", shares)}
      </small>
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="white-share" d={`M0 100L${curve}V100z`} />
          <path class="even" d="M0 50H100" />
          <path class="cursor" d={`M${(100 * ply) / end} 0V100`} />
        </svg>
        <MistakeDots moves={review.moves} />
        <input
          type="range"
          data-takes-focus
          max={end}
          value={ply}
          aria-label={t("review-graph-label")}
          aria-valuetext={
            move
              ? t("review-graph-at-move", { ...shares, number: move.number })
              : t("review-graph-at-start", shares)
          }
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

/** Draws a dot for each bad move. The curve's SVG is stretched to fit, so dots need their own. */
function MistakeDots({ moves }: Pick<Review, "moves">) {
  return (
    <svg aria-hidden="true">
      {moves.map(
        ({ judgment, number, side, white_chance }, at) =>
          judgment && (
            <circle
              key={number + side}
              class={`fault graded ${judgment}`}
              cx={`${(100 * (at + 1)) / moves.length}%`}
              cy={`${100 - white_chance}%`}
              r={RADII[judgment]}
            />
          ),
      )}
    </svg>
  );
}
