import { Download } from "lucide-preact";
import { urlWithPlayer } from "../api/client";
import type { Side } from "../api/types";
import { sideArg, t } from "../messages/translate";
import type { Review } from "./api";
import { Grade } from "./Grade";

const SIDES: Side[] = ["white", "black"];
const FAULTS = [
  ["inaccuracy", t("review-summary-inaccuracies"), t("review-summary-inaccuracies-cost")],
  ["mistake", t("review-summary-mistakes"), t("review-summary-mistakes-cost")],
  ["blunder", t("review-summary-blunders"), t("review-summary-blunders-cost")],
] as const;

const percent = (figure: number | null) =>
  figure === null ? "–" : t("review-summary-percent", { percent: Math.round(figure) });

function describePlayers({ white, black, sides }: Review): string {
  const names = { white: white.name, black: black.name };
  if (sides.length !== 1) return t("review-summary-players", names);
  return t(
    sides[0] === "white" ? "review-summary-you-as-white" : "review-summary-you-as-black",
    names,
  );
}

/** The result, the opening, and how well each side played. */
export function Figures({ id, review }: { id: string; review: Review }) {
  const { white, black } = review;
  const isOwn = (side: Side) => review.sides.join() === side;
  const named = white.has_name || black.has_name;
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
      {named && <small>{describePlayers(review)}</small>}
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
          {FAULTS.map(([fault, name, meaning]) => (
            <tr key={fault}>
              <th scope="row">
                <span aria-hidden="true">
                  <Grade grade={fault} />
                </span>
                {name} <small class="meaning">{meaning}</small>
              </th>
              {SIDES.map((side) => (
                <td key={side}>{review[side][fault]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
