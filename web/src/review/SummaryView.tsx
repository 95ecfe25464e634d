import "./summary.css";
import { Play, Puzzle, RotateCcw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Side } from "../api/types";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useStudyNotices } from "../study/useStudyNotices";
import { announce } from "../ui/announce";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/states";
import { nextPuzzleUrl, reviewUrl } from "../ui/urls";
import { chooseSides, type ReviewStatus } from "./api";
import { Figures } from "./Figures";
import { Grade } from "./Grade";
import { Graph } from "./Graph";
import { frameAt, nextMistake, plyWithin, type Scene } from "./scene";
import { titleOf } from "./words";

const SIDES: Side[] = ["white", "black"];
const OWN = {
  white: t("side-white"),
  black: t("side-black"),
  both: t("review-summary-both-sides"),
  neither: t("review-summary-neither-side"),
};

interface Props extends Omit<Scene, "ply"> {
  receive(status: ReviewStatus): void;
}

/** The game as a whole, beside its last position. */
export function SummaryView(props: Props) {
  const { id, review, orientation } = props;
  const { route } = useLocation();
  const ply = review.moves.length;
  const notices = useStudyNotices(ply);
  const goTo = (wanted: number) => route(reviewUrl(id, plyWithin(review, wanted)));
  const mistake = nextMistake(review, 0);
  useEffect(() => announce(t("review-summary-ready", { status: review.status })), []);
  return (
    <StudyView
      title={t("review-page-title")}
      back={{ href: `/games/${id}`, label: t("review-summary-game") }}
      {...{ orientation, notices }}
      frame={frameAt(review, ply)}
      sheet={{ history: review.moves, ply, goTo, unlisted: true }}
    >
      <Figures id={id} review={review} />
      {review.seats.length > 1 && <OwnSide {...props} />}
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
      </div>
      <Moments {...props} />
      {review.puzzles > 0 && (
        <ActionButton
          icon={Puzzle}
          label={t("review-summary-practise", { count: review.puzzles })}
          href={nextPuzzleUrl("mine")}
        />
      )}
      <Graph {...{ review, ply, goTo }} />
    </StudyView>
  );
}

function Moments({ id, review }: Props) {
  const plies = review.moments;
  return (
    <section class="moments card" aria-label={t("review-summary-moments-label")}>
      <strong>{plies.length ? t("review-summary-moments") : t("review-summary-no-moments")}</strong>
      {review.moves.map(
        (move, index) =>
          plies.includes(index + 1) && (
            <a key={move.number + move.side} href={reviewUrl(id, index + 1)}>
              <span aria-hidden="true">
                <Grade grade={move.judgment ?? undefined} />
              </span>
              <span>
                <b>
                  {t("review-summary-moment", {
                    title: titleOf(move, review),
                    number: move.number,
                  })}
                </b>
                <small>{move.explanation?.text}</small>
              </span>
            </a>
          ),
      )}
    </section>
  );
}

function OwnSide({ id, review, receive }: Props) {
  const { run, problem } = useRequest();
  const value = review.sides.length > 1 ? "both" : (review.sides[0] ?? "neither");
  const choose = (own: keyof typeof OWN) => {
    const sides = SIDES.filter((side) => own === side || own === "both");
    run(async () => receive(await chooseSides(id, sides)));
  };
  return (
    <Choices legend={t("review-summary-own-side")} options={OWN} value={value} onChange={choose}>
      {review.sides.length === 0 && <small>{t("review-summary-own-side-note")}</small>}
      <Problem text={problem} />
    </Choices>
  );
}
