import "./summary.css";
import { Play, Puzzle, RefreshCw, RotateCcw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Side } from "../api/types";
import { useRequest } from "../api/useRequest";
import { paragraph, t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useStudyNotices } from "../study/useStudyNotices";
import { announce } from "../ui/announce";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/states";
import { gamePuzzlesUrl, reviewUrl } from "../ui/urls";
import { chooseSides, type Review, type ReviewStatus } from "./api";
import { ChanceGraph } from "./ChanceGraph";
import { titleOf } from "./describe";
import { FocusCard } from "./FocusCard";
import { GradeSign } from "./GradeSign";
import { clampPly, frameAt, nextMistake, type ViewProps } from "./navigation";
import { SummaryCard } from "./SummaryCard";

const SIDES: Side[] = ["white", "black"];
const OWN_SIDE_OPTIONS = {
  white: t("side-white"),
  black: t("side-black"),
  both: t("review-summary-both-sides"),
  neither: t("review-summary-neither-side"),
};

interface Props extends Omit<ViewProps, "ply"> {
  setStatus(status: ReviewStatus): void;
  redo(): void;
  /** Why the review could not be done again. */
  problem?: string;
}

/** Shows a review's totals and key moments beside the game's last position. */
export function SummaryView(props: Props) {
  const { id, review, orientation } = props;
  const { route } = useLocation();
  const ply = review.moves.length;
  const notices = useStudyNotices(ply);
  const goTo = (wanted: number) => route(reviewUrl(id, clampPly(review, wanted)));
  const mistake = nextMistake(review, 0);
  // Once the side is known, the question matters less. It does not move while it is answered.
  const [asksFirst] = useState(review.sides.length !== 1);
  useEffect(() => announce(t("review-summary-ready", { status: review.status })), []);
  return (
    <StudyView
      title={t("review-page-title")}
      back={{ href: `/games/${id}`, label: t("review-summary-game") }}
      {...{ orientation, notices }}
      frame={frameAt(review, ply)}
      sheet={{ history: review.moves, ply, goTo, unlisted: true }}
    >
      <Problem text={props.problem && paragraph(t("review-summary-not-redone"), props.problem)} />
      <SummaryCard id={id} review={review} />
      {review.seats.length > 1 && asksFirst && <OwnSideChoice {...props} />}
      <div class="button-row review-starts">
        <ActionButton
          primary
          icon={Play}
          label={t("review-summary-move-by-move")}
          href={reviewUrl(id, 1)}
        />
        {mistake && (
          <ActionButton
            icon={RotateCcw}
            label={t("review-summary-retry")}
            href={reviewUrl(id, mistake, "retry")}
          />
        )}
        {review.puzzles > 0 && (
          <ActionButton
            icon={Puzzle}
            label={t("review-summary-practise", { count: review.puzzles })}
            href={gamePuzzlesUrl(id)}
          />
        )}
      </div>
      <KeyMoments {...props} />
      {review.focus && <FocusCard focus={review.focus} />}
      {review.seats.length > 1 && !asksFirst && <OwnSideChoice {...props} />}
      <p class="review-again">
        <small>{t("review-summary-engine", { engine: review.engine })}</small>
        <ActionButton icon={RefreshCw} label={t("review-summary-again")} onClick={props.redo} />
      </p>
      <ChanceGraph {...{ review, ply, goTo }} />
    </StudyView>
  );
}

function KeyMoments({ id, review }: Props) {
  const plies = review.moments;
  return (
    <section class="moments card" aria-label={t("review-summary-moments-label")}>
      <strong>{plies.length ? t("review-summary-moments") : t("review-summary-no-moments")}</strong>
      {review.moves.map(
        (move, index) =>
          plies.includes(index + 1) && (
            <a key={move.number + move.side} href={reviewUrl(id, index + 1)}>
              <span aria-hidden="true">
                <GradeSign grade={move.judgment ?? undefined} />
              </span>
              <span>
                <b>
                  {t("review-summary-moment", {
                    title: titleOf(move, review),
                    number: move.number,
                  })}
                </b>
                <small>{move.explanation?.text}</small>
                <Repeats review={review} ply={index + 1} />
              </span>
            </a>
          ),
      )}
    </section>
  );
}

/** Names the later moves that made the same mistake, which are not listed by themselves. */
function Repeats({ review, ply }: { review: Review; ply: number }) {
  const later = review.moves.filter((move) => move.repeats === ply);
  if (later.length === 0) return null;
  const last = later.at(-1)?.number ?? 0;
  return <small>{t("review-summary-repeats", { count: later.length, last })}</small>;
}

/** Asks which side was the reader's, since only their own mistakes become puzzles. */
function OwnSideChoice({ id, review, setStatus }: Props) {
  const { run, problem } = useRequest();
  const value = review.sides.length > 1 ? "both" : (review.sides[0] ?? "neither");
  const own = value === "white" || value === "black" ? review[value] : undefined;
  const choose = (chosen: keyof typeof OWN_SIDE_OPTIONS) => {
    const sides = SIDES.filter((side) => chosen === side || chosen === "both");
    run(async () => setStatus(await chooseSides(id, sides)));
  };
  return (
    <Choices
      legend={t("review-summary-own-side")}
      options={OWN_SIDE_OPTIONS}
      value={value}
      onChange={choose}
    >
      {review.sides.length === 0 && <small>{t("review-summary-own-side-note")}</small>}
      {review.imported && own?.has_name && (
        <small>{t("review-summary-own-name", { name: own.name })}</small>
      )}
      <Problem text={problem} />
    </Choices>
  );
}
