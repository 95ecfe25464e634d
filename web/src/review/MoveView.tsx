import { ArrowRight, ListChecks, RotateCcw, Telescope } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useStudyNotices } from "../study/useStudyNotices";
import { announce } from "../ui/announce";
import { analysisUrl, type ReviewMode, reviewUrl } from "../ui/urls";
import { Badge, Grade } from "./Grade";
import { Graph } from "./Graph";
import { frameAt, nextMistake, plyWithin, type Scene } from "./scene";
import { gradeOf, remarkOn, spoken } from "./words";

/** One move of the game, and what Kibitz says of it. */
export function MoveView(scene: Scene) {
  const { id, review, ply, orientation } = scene;
  const { route } = useLocation();
  const notices = useStudyNotices(ply);
  const move = review.moves[ply - 1];
  const explanation = move?.explanation;
  useEffect(() => announce(spoken(review, move)), [ply]);

  // Stepping replaces the address, so that Back leaves in one step.
  const goTo = (wanted: number) => route(reviewUrl(id, plyWithin(review, wanted)), true);
  const mark = (index: number) => <Grade grade={gradeOf(review.moves[index])} />;
  const tone = move?.judgment && !explanation?.instead ? "warning" : "neutral";
  return (
    <StudyView
      title={move ? t("review-move-title", { number: move.number }) : t("review-page-title")}
      back={{ href: reviewUrl(id), label: t("review-summary") }}
      {...{ orientation, notices }}
      frame={frameAt(review, ply)}
      marking={explanation ? { ...explanation, tone } : undefined}
      overlay={move && <Badge move={move} bottom={orientation.bottom} />}
      remark={remarkOn(review, move)}
      buttons={<Detours {...scene} />}
      sheet={{ history: review.moves, ply, goTo, mark }}
      footer={
        <>
          <Onward {...scene} goTo={goTo} />
          <Graph {...{ review, ply, goTo }} />
        </>
      }
    />
  );
}

function Detours({ id, review, ply }: Scene) {
  const { explanation, better } = review.moves[ply - 1] ?? {};
  const to = (detour: ReviewMode) => reviewUrl(id, ply, detour);
  const proved = explanation && explanation.line.length > 1;
  const bestUnseen = better && !(proved && explanation.instead);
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
      {proved && <ActionButton label={t("review-move-show-line")} href={to("line")} />}
      {bestUnseen && <ActionButton label={t("review-move-show-best")} href={to("best")} />}
    </>
  );
}

function Onward({ id, review, ply, orientation, goTo }: Scene & { goTo(ply: number): void }) {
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
