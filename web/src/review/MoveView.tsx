import { ArrowRight, ListChecks, RotateCcw, Telescope } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Reply } from "../study/Reply";
import { Study } from "../study/Study";
import { useSpeaker } from "../study/useSpeaker";
import { announce } from "../ui/announce";
import { analysisUrl, type ReviewMode, reviewUrl } from "../ui/urls";
import { Badge, Grade } from "./Grade";
import { Graph } from "./Graph";
import { frameAt, nextMistake, plyWithin, type Scene } from "./scene";
import { gradeOf, remarkOn, spoken } from "./words";

/** One move of the game, and what Kibitz says of it. */
export function MoveView(scene: Scene) {
  const { id, review, ply, view } = scene;
  const { route } = useLocation();
  const notices = useSpeaker(ply);
  const move = review.moves[ply - 1];
  const said = move?.said;
  useEffect(() => announce(spoken(review, move)), [ply]);

  // Stepping replaces the address, so that Back leaves in one step.
  const goTo = (wanted: number) => route(reviewUrl(id, plyWithin(review, wanted)), true);
  const mark = (index: number) => <Grade grade={gradeOf(review.moves[index])} />;
  const tone = move?.judgment && !said?.instead ? "warning" : "neutral";
  return (
    <Study
      title={move ? `Review: move ${move.number}` : "Review"}
      back={{ href: reviewUrl(id), label: "Summary" }}
      {...{ view, notices }}
      frame={frameAt(review, ply)}
      marking={said ? { ...said, tone } : undefined}
      overlay={move && <Badge move={move} bottom={view.bottom} />}
      remark={remarkOn(review, move)}
      replies={<Detours {...scene} />}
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
  const { said, better } = review.moves[ply - 1] ?? {};
  const to = (detour: ReviewMode) => reviewUrl(id, ply, detour);
  const proved = said && said.line.length > 1;
  const bestUnseen = better && !(proved && said.instead);
  return (
    <>
      {better && <Reply primary icon={RotateCcw} label="Try again" href={to("retry")} />}
      {proved && <Reply label="Show me" href={to("line")} />}
      {bestUnseen && <Reply label="Best move" href={to("best")} />}
    </>
  );
}

function Onward({ id, review, ply, view, goTo }: Scene & { goTo(ply: number): void }) {
  const { start, chess960, moves } = review;
  const game = { fen: start.fen, chess960, moves: moves.map((move) => move.uci) };
  const explore = analysisUrl({ ...game, ply, bottom: view.bottom, review: id });
  const next = nextMistake(review, ply);
  return (
    <div class="button-row halves">
      <Reply icon={Telescope} label="Explore" href={explore} />
      {next ? (
        <Reply icon={ArrowRight} label="Next mistake" onClick={() => goTo(next)} />
      ) : (
        <Reply icon={ListChecks} label="See the summary" href={reviewUrl(id)} />
      )}
    </div>
  );
}
