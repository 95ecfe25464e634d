import { ArrowRight, ListChecks, RotateCcw, Telescope } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useQuestionInUrl } from "../analysis/question";
import { ThreatButton, useAsking } from "../analysis/useAsking";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useStudyNotices } from "../study/useStudyNotices";
import { announce } from "../ui/announce";
import { analysisUrl, type ReviewMode, reviewUrl } from "../ui/urls";
import { ChanceGraph } from "./ChanceGraph";
import { announcementOf, gradeOf, remarkOn } from "./describe";
import { GradeBadge, GradeSign } from "./GradeSign";
import { clampPly, frameAt, nextMistake, type ViewProps } from "./navigation";

/** Shows one move of a reviewed game, with its grade and explanation. Any other can be tried. */
export function MoveView(view: ViewProps) {
  const { id, review, ply, orientation } = view;
  const { route } = useLocation();
  const notices = useStudyNotices(ply);
  const move = review.moves[ply - 1];
  const explanation = move?.explanation;
  useEffect(() => announce(announcementOf(review, move)), [ply]);

  const { start, chess960, moves: history } = review;
  const asking = useAsking({
    ...useQuestionInUrl(),
    page: { start, chess960, history, ply },
    takesMoves: true,
    reader: orientation.bottom,
    notices,
  });

  // Stepping replaces the address, so that Back leaves in one step.
  const goTo = (wanted: number) => route(reviewUrl(id, clampPly(review, wanted)), true);
  const mark = (index: number) => <GradeSign grade={gradeOf(review.moves[index])} />;
  const tone = move?.judgment && !explanation?.instead ? "warning" : "neutral";
  return (
    <StudyView
      title={move ? t("review-move-title", { number: move.number }) : t("review-page-title")}
      back={{ href: reviewUrl(id), label: t("review-summary") }}
      {...{ orientation, notices }}
      frame={frameAt(review, ply)}
      marking={explanation ? { ...explanation, tone } : undefined}
      overlay={move && <GradeBadge move={move} bottom={orientation.bottom} />}
      remark={remarkOn(review, move)}
      buttons={
        <>
          <MoveButtons {...view} />
          {move && !move.san.endsWith("#") && <ThreatButton onClick={asking.askThreat} />}
        </>
      }
      sheet={{ history: review.moves, ply, goTo, mark }}
      footer={
        <>
          <FooterButtons {...view} goTo={goTo} />
          <ChanceGraph {...{ review, ply, goTo }} />
        </>
      }
      {...asking.view}
    />
  );
}

function MoveButtons({ id, review, ply }: ViewProps) {
  const { explanation, better } = review.moves[ply - 1] ?? {};
  const to = (mode: ReviewMode) => reviewUrl(id, ply, mode);
  const hasLine = explanation && explanation.line.length > 1;
  const offersBest = better && !(hasLine && explanation.instead);
  return (
    <>
      {better && (
        <ActionButton
          primary
          icon={RotateCcw}
          label={t("review-move-try-again")}
          href={to("retry")}
        />
      )}
      {hasLine && <ActionButton label={t("review-move-show-line")} href={to("line")} />}
      {offersBest && <ActionButton label={t("review-move-show-best")} href={to("best")} />}
    </>
  );
}

function FooterButtons({
  id,
  review,
  ply,
  orientation,
  goTo,
}: ViewProps & { goTo(ply: number): void }) {
  const { start, chess960, moves } = review;
  const game = { fen: start.fen, chess960, moves: moves.map((move) => move.uci) };
  const explore = analysisUrl({ ...game, ply, bottom: orientation.bottom, review: id });
  const next = nextMistake(review, ply);
  return (
    <div class="button-row halves">
      <ActionButton icon={Telescope} label={t("analysis-explore")} href={explore} />
      {next ? (
        <ActionButton
          icon={ArrowRight}
          label={t("review-move-next-mistake")}
          onClick={() => goTo(next)}
        />
      ) : (
        <ActionButton icon={ListChecks} label={t("review-move-see-summary")} href={reviewUrl(id)} />
      )}
    </div>
  );
}
