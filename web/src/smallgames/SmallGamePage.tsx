import "./small-games.css";
import { BookOpen, Play, RotateCcw, SlidersHorizontal, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { paragraph, t } from "../messages/translate";
import { SharedLink } from "../players/SharedLink";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useOrientation } from "../study/useOrientation";
import { useStudyNotices } from "../study/useStudyNotices";
import { announceRemark } from "../study/verdict";
import { playSound } from "../ui/sound";
import { LoadingOrError, Problem } from "../ui/states";
import { useOnChange } from "../ui/useOnChange";
import { useTitle } from "../ui/useTitle";
import * as api from "./api";
import { remarkOn } from "./remarks";
import { useSmallGame } from "./useSmallGame";

const ALL_GAMES = { href: "/small-games", label: t("smallgames-title") };

/** Loads the small game that the URL names, and shows it. */
export function SmallGamePage({ id }: { id: string }) {
  return <LoadedGame key={id} id={id} />;
}

function LoadedGame({ id }: { id: string }) {
  const { data, ...loadState } = useLoaded(() => api.fetchGame(id));
  useTitle(data?.kind.title ?? t("smallgames-title"));
  if (!data) {
    const title = t("smallgames-game-not-shown");
    return <LoadingOrError alone title={title} exit={ALL_GAMES} {...loadState} />;
  }
  if (data.seats.length === 0) return <Invited game={data} onJoined={loadState.reload} />;
  return <GameView initial={data} />;
}

/** What a friend sees who has opened the link. Opening it takes no seat, as a preview might. */
function Invited({ game, onJoined }: { game: api.SmallGame; onJoined(): void }) {
  const { run, problem } = useRequest();
  return (
    <div class="page narrow">
      <h1>{game.kind.title}</h1>
      <p>{paragraph(t("smallgames-invited"), game.kind.rules)}</p>
      <Problem text={problem} />
      <div class="button-row">
        <ActionButton
          primary
          icon={Play}
          label={t("smallgames-join")}
          onClick={() => run(() => api.joinGame(game.id).then(onJoined))}
        />
      </div>
    </div>
  );
}

function GameView({ initial }: { initial: api.SmallGame }) {
  const { route } = useLocation();
  const { game, update, problem: offline, ply, isReplyDelayed, goTo } = useSmallGame(initial);
  const { kind, history, seats } = game;
  const { run, problem } = useRequest();
  const orientation = useOrientation(seats[0] ?? "white");
  const notices = useStudyNotices(ply, game.version);
  const { pending, attempt } = useMoveSubmission(notices, async (move) =>
    update(await api.sendMove(game, move)),
  );

  const isLatest = ply === history.length;
  const ending = isLatest ? game.ending : null;
  const remark = remarkOn(game, ply);
  useEffect(() => announceRemark(remark), [ply, game.version]);
  useOnChange(isReplyDelayed ? game.version - 1 : game.version, () => {
    const move = history.at(-1);
    if (game.ending) playSound("end");
    else if (move && !seats.includes(move.side)) playSound(move.captured ? "capture" : "move");
  });

  const again = () =>
    run(async () => route(api.smallGameUrl(kind.id, (await api.playAgain(game.id)).id), true));
  const showRules = () =>
    notices.notify({ title: t("smallgames-rules"), text: paragraph(kind.rules, kind.tip) });
  const isAskedAgain = game.has_rematch && game.opponent === "friend";
  const buttons = (
    <>
      {ending && (
        <ActionButton
          primary
          icon={RotateCcw}
          label={t(isAskedAgain ? "smallgames-next-game" : "smallgames-again")}
          onClick={again}
        />
      )}
      {!ending && !game.awaits_friend && (
        <ActionButton icon={BookOpen} label={t("smallgames-rules")} onClick={showRules} />
      )}
      {game.can_take_back && (
        <ActionButton
          icon={Undo2}
          label={t("smallgames-take-back")}
          onClick={() => run(async () => update(await api.takeBack(game)))}
        />
      )}
    </>
  );
  const mayMove = game.legal.length > 0 && (isLatest || isReplyDelayed);
  return (
    <StudyView
      title={kind.title}
      back={ALL_GAMES}
      {...{ orientation, notices, remark, buttons }}
      solved={Boolean(ending?.winner && seats.includes(ending.winner))}
      frame={pending ?? history[ply - 1] ?? game.start}
      marking={ending ? { ...ending, tone: "neutral" } : undefined}
      sheet={{ history, ply, goTo }}
      moving={mayMove ? { legal: pending || isReplyDelayed ? [] : game.legal, attempt } : undefined}
      footer={
        <div class="button-row">
          <ActionButton
            icon={SlidersHorizontal}
            label={t("smallgames-new-game")}
            href={api.smallGameUrl(kind.id)}
          />
        </div>
      }
    >
      <Problem text={problem ?? offline} />
      {game.awaits_friend && <Invitation id={game.id} />}
    </StudyView>
  );
}

function Invitation({ id }: { id: string }) {
  const { data: link, problem } = useLoaded(() => api.fetchLink(id));
  return (
    <section class="card stack">
      <h2>{t(link?.qr ? "invitation-send-or-scan" : "invitation-send")}</h2>
      {link && <SharedLink link={link} />}
      <Problem text={problem} />
    </section>
  );
}
