import { Download } from "lucide-preact";
import { urlWithPlayer } from "../api/client";
import type { Side } from "../api/types";
import { sideArg, t } from "../messages/translate";
import type { Review } from "./api";
import { GradeSign } from "./GradeSign";

const SIDES: Side[] = ["white", "black"];
const JUDGMENT_ROWS = [
  ["inaccuracy", t("review-summary-inaccuracies"), t("review-summary-inaccuracies-cost")],
  ["mistake", t("review-summary-mistakes"), t("review-summary-mistakes-cost")],
  ["blunder", t("review-summary-blunders"), t("review-summary-blunders-cost")],
] as const;

const percent = (value: number | null) =>
  value === null ? "–" : t("review-summary-percent", { percent: Math.round(value) });

function describePlayers({ white, black, sides }: Review): string {
  const names = {
    white: white.has_name ? white.name : sideArg("white"),
    black: black.has_name ? black.name : sideArg("black"),
  };
  if (sides.length !== 1) return t("review-summary-players", names);
  return t(
    sides[0] === "white" ? "review-summary-you-as-white" : "review-summary-you-as-black",
    names,
  );
}

/** Shows the result, the opening, and each side's accuracy and counts of mistakes. */
export function SummaryCard({ id, review }: { id: string; review: Review }) {
  const { white, black } = review;
  const isOwn = (side: Side) => review.sides.join() === side;
  const hasNames = white.has_name || black.has_name;
  return (
    <section class="review-figures card" aria-label={t("review-summary")}>
      <h2>{review.status}</h2>
      <a
        class="icon-button"
        href={urlWithPlayer(`/api/games/${id}/review/pgn`)}
        download
        title={t("review-summary-download")}
        aria-label={t("review-summary-download")}
      >
        <Download />
      </a>
      {hasNames && <small>{describePlayers(review)}</small>}
      {review.opening && <small>{review.opening}</small>}
      <table>
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                {isOwn(side) ? t("review-summary-you") : t(sideArg(side).key)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr
            class="accuracy"
            title={t("review-summary-accuracy-meaning", { engine: review.engine })}
          >
            <th scope="row">{t("review-summary-accuracy")}</th>
            {SIDES.map((side) => (
              <td key={side}>{percent(review[side].accuracy)}</td>
            ))}
          </tr>
          {JUDGMENT_ROWS.map(([judgment, name, cost]) => (
            <tr key={judgment}>
              <th scope="row">
                <span aria-hidden="true">
                  <GradeSign grade={judgment} />
                </span>
                {name} <small class="meaning">{cost}</small>
              </th>
              {SIDES.map((side) => (
                <td key={side}>{review[side][judgment]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
