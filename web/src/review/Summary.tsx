import { Puzzle } from "lucide-preact";
import type { Side } from "../api/types";
import { useRequest } from "../api/useRequest";
import { SIDE_NAMES } from "../board/pieces";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/states";
import { chooseSides, type Review, type ReviewStatus } from "./api";
import { Grade } from "./Grade";
import { titleOf } from "./words";

const SIDES: Side[] = ["white", "black"];
const FAULTS = { inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" } as const;
const OWN = { white: "White", black: "Black", both: "Both", neither: "Neither" };

interface Props {
  id: string;
  review: Review;
  goTo(ply: number): void;
  receive(status: ReviewStatus): void;
}

export function Summary({ review, goTo }: Pick<Props, "review" | "goTo">) {
  return (
    <>
      <section class="review-summary card" aria-label="Summary">
        <h2>{review.status}</h2>
        {review.opening && <small>{review.opening}</small>}
        <Figures review={review} />
      </section>
      <Moments review={review} goTo={goTo} />
    </>
  );
}

/** Whose mistakes become puzzles, and the way to them. */
export function Homework({ id, review, receive }: Omit<Props, "goTo">) {
  return (
    <>
      {review.seats.length > 1 && <OwnSide {...{ id, review, receive }} />}
      {review.puzzles > 0 && (
        <a class="button" href="/puzzles/next?theme=mine">
          <Puzzle />
          Practise {review.puzzles === 1 ? "1 mistake as a puzzle" : `${review.puzzles} mistakes`}
        </a>
      )}
    </>
  );
}

function Figures({ review }: { review: Review }) {
  const percent = (figure: number | null) => (figure === null ? "–" : `${Math.round(figure)}%`);
  return (
    <table>
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col" title={review[side].name}>
              {review.sides.join() === side ? "You" : SIDE_NAMES[side]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="accuracy">
          <th scope="row">Accuracy</th>
          {SIDES.map((side) => (
            <td key={side}>{percent(review[side].accuracy)}</td>
          ))}
        </tr>
        {(Object.keys(FAULTS) as (keyof typeof FAULTS)[]).map((fault) => (
          <tr key={fault}>
            <th scope="row">
              <span aria-hidden="true">
                <Grade grade={fault} />
              </span>
              {FAULTS[fault]}
            </th>
            {SIDES.map((side) => (
              <td key={side}>{review[side][fault]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Moments({ review, goTo }: Pick<Props, "review" | "goTo">) {
  const moves = review.moments.flatMap((ply) => review.moves[ply - 1] ?? []);
  return (
    <section class="moments card" aria-label="Key moments">
      <strong>{moves.length ? "The moments that decided it" : "Neither side went wrong."}</strong>
      {moves.map((move) => (
        <button key={move.fen} type="button" onClick={() => goTo(review.moves.indexOf(move) + 1)}>
          <span aria-hidden="true">
            <Grade grade={move.judgment ?? undefined} />
          </span>
          <span>
            <b>{titleOf(move)}</b>
            <small>{move.said?.text}</small>
          </span>
        </button>
      ))}
    </section>
  );
}

function OwnSide({ id, review, receive }: Omit<Props, "goTo">) {
  const { run, problem } = useRequest();
  const value = review.sides.length > 1 ? "both" : (review.sides[0] ?? "neither");
  const choose = (own: keyof typeof OWN) => {
    const sides = SIDES.filter((side) => own === side || own === "both");
    run(async () => receive(await chooseSides(id, sides)));
  };
  return (
    <Choices legend="Which side did you play?" options={OWN} value={value} onChange={choose}>
      <small>Your own mistakes come back as puzzles.</small>
      <Problem text={problem} />
    </Choices>
  );
}
