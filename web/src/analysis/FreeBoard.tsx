import { Cpu, Crosshair, Pencil, Play } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { EngineLine, Position } from "../api/analysis";
import type { PlayedMove, Side } from "../api/types";
import type { Marking } from "../board/Marks";
import { sideToMove } from "../board/pieces";
import { locale, paragraph, sideArg, t } from "../messages/translate";
import { describeMove, describeWithoutMate } from "../panel/describeMove";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useOrientation } from "../study/useOrientation";
import { useStudyNotices } from "../study/useStudyNotices";
import { announce } from "../ui/announce";
import type { Remark } from "../ui/SpeechBubble";
import { analysisUrl, replaceUrl, reviewUrl } from "../ui/urls";
import { ChanceBar } from "./ChanceBar";
import { useEngine } from "./useEngine";
import { useLines } from "./useLines";
import { usePosition } from "./usePosition";
import { Variations } from "./Variations";

const ASKING = { title: t("analysis-attackers-title"), text: t("analysis-attackers-text") };

const ucis = (moves: PlayedMove[]) => moves.map((move) => move.uci);

interface Props {
  first: Position;
  firstPly: number;
  own: Side;
  review?: string;
}

export function FreeBoard({ first, firstPly, own, review }: Props) {
  const { line, ply, branches, enter } = useLines(first.history, firstPly);
  const [thinking, setThinking] = useState(true);
  const [asking, setAsking] = useState(false);
  const orientation = useOrientation(own);
  const notices = useStudyNotices(ply, Number(asking));

  const played = line.slice(0, ply);
  const frame = played.at(-1) ?? first.start;
  const start = { fen: first.start.fen, chess960: first.chess960 };
  const asked = { ...start, moves: ucis(played) };
  const { position, extend } = usePosition(first, asked);
  const { pending, attempt } = useMoveSubmission(notices, async (text) => show(await extend(text)));
  const engine = useEngine(thinking ? asked : undefined);
  const weighing = thinking && !position?.ending;
  const best = engine.lines?.[0];
  const finding = position?.ending?.text ?? engine.problem ?? (best && describeBest(best));
  useEffect(() => void (finding && announce(finding)), [finding]);

  const address = analysisUrl({
    ...start,
    moves: ucis(line),
    ply,
    bottom: orientation.bottom,
    review,
  });
  useLayoutEffect(() => replaceUrl(address), [address]);

  function show(moves: PlayedMove[], wanted = moves.length) {
    const next = Math.min(Math.max(wanted, 0), moves.length);
    enter(moves, next);
    announce(describeWithoutMate(moves[next - 1]));
  }

  function toggleAsking() {
    setAsking(!asking);
    if (!asking) announce(ASKING.text);
  }

  const suggestions = (engine.lines ?? []).map(({ pawns, mate, moves }) => ({
    label: scoreLabel(pawns, mate),
    moves,
    onClick: () => show([...played, ...moves], ply + 1),
  }));
  const tried = branches.map(({ moves, from }) => ({
    label: t("analysis-line-from-move", { number: moves[from]?.number ?? 0 }),
    moves: moves.slice(from),
    onClick: () => show(moves, from + 1),
  }));
  const buttons = (
    <>
      <ActionButton
        icon={Cpu}
        label={t("analysis-engine")}
        pressed={thinking}
        onClick={() => setThinking(!thinking)}
      />
      <ActionButton
        icon={Crosshair}
        label={t("analysis-attackers")}
        pressed={asking}
        onClick={toggleAsking}
      />
    </>
  );
  const here = { ...start, fen: frame.fen, bottom: orientation.bottom };
  const exits = (
    <div class="button-row">
      <ActionButton
        icon={Pencil}
        label={t("editor-title")}
        href={analysisUrl(here, "/analysis/setup")}
      />
      {!position?.ending && (
        <ActionButton
          icon={Play}
          label={t("analysis-play-from-here")}
          href={analysisUrl(here, "/play")}
        />
      )}
    </div>
  );
  return (
    <StudyView
      title={t("analysis-title")}
      back={
        review
          ? { href: reviewUrl(review), label: t("analysis-back-to-review") }
          : { href: "/puzzles", label: t("analysis-back-to-puzzles") }
      }
      {...{ orientation, notices, buttons, asking }}
      frame={pending ?? frame}
      marking={pending || asking ? undefined : markingOf(position, best)}
      overlay={
        weighing &&
        !engine.problem && <ChanceBar chance={best?.chance} bottom={orientation.bottom} />
      }
      remark={asking ? ASKING : remarkOn(frame.fen, played.at(-1), position)}
      sheet={{ history: line, ply, goTo: (wanted) => show(line, wanted) }}
      moving={{ legal: pending ? [] : (position?.legal ?? []), chess960: first.chess960, attempt }}
      footer={exits}
    >
      {weighing && (
        <div class="engine-lines">
          <Variations
            name={t("analysis-engine-lines")}
            rows={suggestions}
            note={engine.problem ?? best?.words ?? t("analysis-thinking")}
          />
        </div>
      )}
      {tried.length > 0 && <Variations name={t("analysis-other-lines")} rows={tried} />}
    </StudyView>
  );
}

/** Formats White's lead, such as "+1.3", or "-M2" for Black's mate in two. */
function scoreLabel(pawns: number | null, mate: number | null): string {
  if (mate !== null) {
    return t("analysis-mate-score", {
      winner: mate > 0 ? "white" : "black",
      moves: Math.abs(mate),
    });
  }
  return (pawns ?? 0).toLocaleString(locale, { signDisplay: "always", minimumFractionDigits: 1 });
}

function describeBest({ words, moves: [move] }: EngineLine): string {
  return paragraph(words, move && t("analysis-engine-would-play", { move: move.words }));
}

function remarkOn(fen: string, move?: PlayedMove, position?: Position): Remark {
  if (position?.ending) return { title: t("analysis-game-over"), text: position.ending.text };
  const opening = position?.opening && t("analysis-opening", { opening: position.opening });
  const text = move ? paragraph(describeMove(move), opening) : t("analysis-intro");
  return { title: t("analysis-to-move", { side: sideArg(sideToMove(fen)) }), text };
}

function markingOf(position?: Position, best?: EngineLine): Marking | undefined {
  if (position?.ending) return { ...position.ending, tone: "warning" };
  const move = best?.moves[0];
  return move && { squares: [], arrows: [[move.from_square, move.to_square]], tone: "neutral" };
}
