import "./puzzles.css";
import { ArrowRight, Flame, RotateCcw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useOrientation } from "../study/useOrientation";
import { useStudyNotices } from "../study/useStudyNotices";
import { announceRemark } from "../study/verdict";
import { LoadingOrError, Placeholder, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchStreak, type Puzzle, type Streak, sendStreakAnswers, startStreak } from "./api";
import { markingOf, remarkOn } from "./PuzzleView";
import { useSolving } from "./useSolving";

/** The status with which an answer is refused, if another tab has gone on with the streak. */
const MOVED_ON = 409;
const ALL_PUZZLES = { href: "/puzzles", label: t("practice-title") };

/** The card that leads to the streak, with the player's best. */
export function StreakCard() {
  const streak = useLoaded(fetchStreak).data;
  return (
    <div class="next-puzzle card">
      <div>
        <strong>{t("streak-page-title")}</strong>
        <p>{t("streak-page-summary")}</p>
        {streak && streak.best > 0 && <small>{t("streak-page-best", { best: streak.best })}</small>}
      </div>
      <ActionButton
        icon={Flame}
        label={t(streak?.is_running ? "streak-page-go-on" : "streak-page-try")}
        href="/streak"
      />
    </div>
  );
}

/** Ever harder puzzles until the first miss. The server keeps the streak, so Reload goes on. */
export function StreakPage() {
  useTitle(t("streak-page-title"));
  const { data, ...loadState } = useLoaded(fetchStreak);
  const [latest, setLatest] = useState<{ streak: Streak; round: number }>();
  const { run, problem } = useRequest();
  const { streak = data, round = 0 } = latest ?? {};
  if (!streak)
    return (
      <LoadingOrError alone title={t("solving-not-shown")} exit={ALL_PUZZLES} {...loadState} />
    );

  const show = (load: () => Promise<Streak>) =>
    run(async () => setLatest({ streak: await load(), round: round + 1 }));
  const [goOn, refresh] = [() => show(startStreak), () => show(fetchStreak)];
  if (streak.puzzle)
    return (
      <StreakPuzzle
        key={round}
        first={streak}
        initial={streak.puzzle}
        {...{ goOn, refresh, problem }}
      />
    );
  return (
    <Placeholder alone icon={Flame} title={t("streak-page-title")} text={t("streak-page-rules")}>
      {streak.best > 0 && (
        <p>{t("streak-page-last", { length: streak.length, best: streak.best })}</p>
      )}
      <div class="button-row">
        <ActionButton {...ALL_PUZZLES} />
        <ActionButton primary icon={Flame} label={t("streak-page-start")} onClick={goOn} />
      </div>
      <Problem text={problem} />
    </Placeholder>
  );
}

interface Props {
  /** The streak as it stood before this puzzle. */
  first: Streak;
  initial: Puzzle;
  goOn(): void;
  refresh(): void;
  problem?: string;
}

function StreakPuzzle({ first, initial, goOn, refresh, problem }: Props) {
  const [streak, setStreak] = useState(first);
  const solving = useSolving(initial, {
    async send(id, moves) {
      const next = await sendStreakAnswers(id, moves).catch((error) => {
        if (asApiError(error).status === MOVED_ON) refresh();
        throw error;
      });
      setStreak(next);
      return next.puzzle as Puzzle;
    },
    // A verdict from an earlier streak must not come back with the same puzzle.
    restores: false,
  });
  const { puzzle, history, ply, browsedPly, goTo } = solving;
  const { length, best, is_running } = streak;
  const orientation = useOrientation(initial.side);
  const notices = useStudyNotices(browsedPly ?? history.length);
  const { pending, attempt } = useMoveSubmission(notices, solving.answer);
  const ending = { title: t("streak-page-over", { length }), text: puzzle.verdict?.text ?? "" };
  const remark = is_running ? remarkOn(puzzle) : { ...remarkOn(puzzle), ...ending };
  useEffect(() => announceRemark(remark), [puzzle]);

  const legal = pending || solving.isReplyDelayed ? [] : puzzle.legal;
  const isOpen = is_running && solving.awaitsAnswer;
  const buttons = (
    <>
      {!is_running && (
        <ActionButton label={t("streak-page-retry")} href={`/puzzles/${puzzle.id}`} />
      )}
      {!is_running && (
        <ActionButton primary icon={RotateCcw} label={t("streak-page-again")} onClick={goOn} />
      )}
      {is_running && puzzle.solved && (
        <ActionButton primary icon={ArrowRight} label={t("solving-next")} onClick={refresh} />
      )}
      {is_running && !puzzle.solved && browsedPly !== undefined && (
        <ActionButton primary label={t("solving-back")} onClick={solving.stopBrowsing} />
      )}
    </>
  );
  return (
    <StudyView
      title={t("streak-page-title")}
      back={ALL_PUZZLES}
      {...{ orientation, notices, remark, buttons }}
      solved={puzzle.solved}
      frame={pending ?? history[ply - 1] ?? puzzle.start}
      marking={browsedPly === undefined ? markingOf(puzzle) : undefined}
      sheet={{ history, ply, goTo }}
      moving={isOpen ? { legal, chess960: false, attempt } : undefined}
    >
      <p class="streak-count">
        <Flame />
        <strong>{t("streak-page-length", { length })}</strong>
        <small>
          {best > first.best
            ? t("streak-page-record")
            : best > 0 && t("streak-page-best", { best })}
        </small>
      </p>
      <Problem text={problem} />
    </StudyView>
  );
}
