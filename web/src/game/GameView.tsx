import "../panel/layout.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchHints } from "../api/games";
import type { Game, Presence } from "../api/types";
import { Board } from "../board/Board";
import { bottomFor } from "../board/geometry";
import { opposite } from "../board/pieces";
import type { MoveInput } from "../board/useMoveInput";
import { playerArg, t } from "../messages/translate";
import { MoveList } from "../panel/MoveList";
import { TypedMove } from "../panel/TypedMove";
import { useBoardTools } from "../panel/useBoardTools";
import { useHint } from "../panel/useHint";
import { useNotice } from "../panel/useNotice";
import { coach } from "../setup/preferences";
import { SpeechBubble } from "../ui/SpeechBubble";
import { useTitle } from "../ui/useTitle";
import { AbsencePrompt } from "./actions/AbsencePrompt";
import { ActionBar } from "./actions/ActionBar";
import { DrawClaim } from "./actions/DrawClaim";
import { Offers } from "./actions/Offers";
import { ResumeButtons } from "./actions/ResumeButtons";
import { describeClocks } from "./clock/clockReading";
import { useAnnouncements } from "./commentary/announcements";
import { chooseDisplay } from "./commentary/display";
import { chapterTitle } from "./commentary/remarks";
import { DownloadLink } from "./DownloadLink";
import { EndingBanner } from "./ending/EndingBanner";
import { EndingDetails } from "./ending/EndingDetails";
import { Confetti, OutcomeCard } from "./ending/OutcomeCard";
import { RematchAndReview } from "./ending/RematchAndReview";
import { useEndingExplanation } from "./ending/useEndingExplanation";
import { useOutcome } from "./ending/useOutcome";
import { useRematch } from "./ending/useRematch";
import { usePremove } from "./live/usePremove";
import { useRequestQueue } from "./live/useRequestQueue";
import { PlayerBar } from "./PlayerBar";
import { useViewedPly } from "./useViewedPly";

interface Props {
  game: Game;
  presence?: Presence;
  offline: boolean;
  receive(game: Game): void;
}

/** The board, the two players and the panel of a game that is running or has ended. */
export function GameView({ game, presence, offline, receive }: Props) {
  const { ply, goTo } = useViewedPly(game);
  const notices = useNotice(game, ply, offline);
  const { notice, notify, notifyError } = notices;
  const { pending, play, attempt, act } = useRequestQueue(game, receive, notifyError);
  const rematch = useRematch(game, receive, notices);
  const { premove, setPremove, cancelPremove } = usePremove(game, play, notify);
  const explanation = useEndingExplanation(game, ply, goTo);
  const { outcome, celebrates } = useOutcome(game);
  const hint = useHint(game.version, () => fetchHints(game.id), notices);
  const [coached, toggleCoach] = coach.use();
  const [bottom, setBottom] = useState(bottomFor(game.seats));
  // An imported game is opened to be read, so no banner covers its board.
  const [showsBanner, setShowsBanner] = useState(game.policy.played_here);
  const panel = useRef<HTMLDivElement>(null);
  useAnnouncements(game, pending, notify);
  useTitle(chapterTitle(game) ?? game.status);

  // In a low window the panel scrolls, and what Kibitz says or asks is at its top.
  const offerBy = game.draw_offer ?? game.takeback_offer ?? game.rematch_offer;
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [notice, offerBy, game.paused, game.over]);

  const isLatest = ply === game.ply;
  const seat = game.ending ? undefined : game.seats[0];
  const display = chooseDisplay({ game, ply, pending, premove, notice, explanation, coached });
  const flip = () => setBottom(opposite(bottom));

  function attemptTyped(text: string) {
    if (!isLatest) goTo(game.ply);
    return attempt(text);
  }

  // A move that is on its way has already passed the turn on.
  const isPremoving = game.seats.length === 1 && (game.turn !== seat || Boolean(pending));
  const input: MoveInput = {
    moves: pending || isPremoving ? [] : game.legal,
    side: isPremoving ? seat : undefined,
    chess960: game.chess960,
    onMove: play,
    onAttempt: (from, to) =>
      isPremoving ? setPremove(from, to, game.ply + (pending ? 1 : 0)) : attempt(from + to),
  };

  const sheet = { history: game.history, ply, goTo };
  const over = Boolean(game.ending) && isLatest && !explanation.step;
  const tools = useBoardTools({ frame: display.frame, over, sheet, notices, flip });
  const readClocks = () =>
    notify({ title: t("panel-clocks-title"), text: describeClocks(game.clock) });
  // An imported game may have had a clock, of which the page knows nothing.
  const keys = game.policy.played_here ? { ...tools.keys, t: readClocks } : tools.keys;

  return (
    <div class={seat ? "game" : "game replay"}>
      <h1 class="visually-hidden">
        {chapterTitle(game) ??
          t("gamepage-heading", {
            white: playerArg(game, "white"),
            black: playerArg(game, "black"),
          })}
      </h1>
      <PlayerBar game={game} ply={ply} presence={presence} side={opposite(bottom)} edge="top" />
      <Board
        frame={display.frame}
        bottom={bottom}
        marking={display.marking}
        input={seat && isLatest && !game.warning ? input : undefined}
        keys={keys}
        onReadout={tools.onReadout}
        lookUpMoves={tools.lookUpMoves}
      >
        {game.ending && showsBanner && isLatest && !explanation.detail && !explanation.step && (
          <EndingBanner
            {...{ game, bottom }}
            ending={game.ending}
            victory={outcome?.victory}
            onClose={() => setShowsBanner(false)}
          >
            <RematchAndReview game={game} rematch={rematch} />
          </EndingBanner>
        )}
        {celebrates && <Confetti />}
      </Board>
      <PlayerBar game={game} ply={ply} presence={presence} side={bottom} edge="bottom" />
      <div class="panel" ref={panel}>
        <SpeechBubble remark={display.remark}>
          {(!isLatest || explanation.step) && (
            <button
              type="button"
              class="button primary"
              onClick={() => explanation.show(undefined)}
            >
              {t(game.ending ? "gamepage-go-to-end" : "gamepage-back-to-game")}
            </button>
          )}
          {isLatest && seat && game.paused && <ResumeButtons game={game} side={seat} act={act} />}
          {isLatest && premove && (
            <button type="button" class="button" onClick={cancelPremove}>
              {t("gamepage-premove-cancel")}
            </button>
          )}
        </SpeechBubble>
        {isLatest && game.cut_short && (
          <section class="prompt" aria-label={t("gamepage-cut-short-label")}>
            <p>{game.cut_short}</p>
          </section>
        )}
        <AbsencePrompt {...{ game, presence, receive }} />
        <Offers {...{ game, act, rematch }} />
        {isLatest && <DrawClaim game={game} act={act} />}
        {outcome && <OutcomeCard game={game} outcome={outcome} />}
        {game.ending && (isLatest || explanation.detail) && (
          <EndingDetails ending={game.ending} explanation={explanation} />
        )}
        <MoveList {...sheet}>
          {tools.buttons}
          <DownloadLink game={game} />
        </MoveList>
        {seat && <TypedMove field={tools.typedMove} attempt={attemptTyped} />}
        {seat && (
          <ActionBar
            {...{ game, seat, act, coached, toggleCoach }}
            hint={isLatest ? hint : undefined}
          />
        )}
        {game.ending && (
          // The friend's offer has its own buttons, further up the panel.
          <RematchAndReview
            game={game}
            rematch={rematch?.offer === "other" ? undefined : rematch}
          />
        )}
      </div>
      {tools.help}
    </div>
  );
}
