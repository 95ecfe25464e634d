import { Download } from "lucide-preact";
import { urlWithPlayer } from "../api/client";
import type { Side } from "../api/types";
import { SIDE_NAMES } from "../board/pieces";
import type { Review } from "./api";
import { Grade } from "./Grade";

const SAVE = "Download the review as PGN";
const SIDES: Side[] = ["white", "black"];
const FAULTS = [
  ["inaccuracy", "Inaccuracies", "slight"],
  ["mistake", "Mistakes", "costly"],
  ["blunder", "Blunders", "very costly"],
] as const;

const percent = (figure: number | null) => (figure === null ? "–" : `${Math.round(figure)}%`);

/** The result, the opening, and how well each side played. */
export function Figures({ id, review }: { id: string; review: Review }) {
  const { white, black } = review;
  const isOwn = (side: Side) => review.sides.join() === side;
  const named = white.has_name || black.has_name;
  return (
    <section class="review-figures card" aria-label="Summary">
      <h2>{review.status}</h2>
      <a
        class="icon-button"
        href={urlWithPlayer(`/api/games/${id}/review/pgn`)}
        download
        title={SAVE}
        aria-label={SAVE}
      >
        <Download />
      </a>
      {named && (
        <small>
          {isOwn("white") ? "You" : white.name} against {isOwn("black") ? "you" : black.name}
        </small>
      )}
      {review.opening && <small>{review.opening}</small>}
      <table>
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                {isOwn(side) ? "You" : SIDE_NAMES[side]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="accuracy" title={`How near the moves came to those of ${review.engine}`}>
            <th scope="row">Accuracy</th>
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
