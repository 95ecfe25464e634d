import "../panel/layout.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchHints } from "../api/games";
import type { Game, Presence } from "../api/types";
import { Board } from "../board/Board";
import { bottomFor } from "../board/geometry";
import { opposite } from "../board/pieces";
import type { MoveInput } from "../board/useMoveInput";
import { MoveList } from "../panel/MoveList";
import { TypedMove } from "../panel/TypedMove";
import { useBoardTools } from "../panel/useBoardTools";
import { useHint } from "../panel/useHint";
import { useNotice } from "../panel/useNotice";
import { coach } from "../setup/preferences";
import { SpeechBubble } from "../ui/SpeechBubble";
import { useTitle } from "../ui/useTitle";
import { Absence } from "./actions/Absence";
import { Actions } from "./actions/Actions";
import { Claims } from "./actions/Claims";
import { GoOn } from "./actions/GoOn";
import { Offers } from "./actions/Offers";
import { DownloadLink } from "./DownloadLink";
import { EndingBanner } from "./ending/EndingBanner";
import { EndingDetails } from "./ending/EndingDetails";
import { NextLevel } from "./ending/NextLevel";
import { useEndingTour } from "./ending/useEndingTour";
import { useRematch } from "./ending/useRematch";
import { WhatNext } from "./ending/WhatNext";
import { usePremove } from "./live/usePremove";
import { useRequests } from "./live/useRequests";
import { describeClocks } from "./seats/Clock";
import { Player } from "./seats/Player";
import { useBrowsing } from "./useBrowsing";
import { sceneOf } from "./voice/scene";
import { useCommentary } from "./voice/useCommentary";

interface Props {
  game: Game;
  presence?: Presence;
  offline: boolean;
  receive(game: Game): void;
}

export function GameView({ game, presence, offline, receive }: Props) {
  const { ply, goTo } = useBrowsing(game);
  const notices = useNotice(game, ply, offline);
  const { notice, notify, notifyError } = notices;
  const { pending, play, attempt, act } = useRequests(game, receive, notifyError);
  const rematch = useRematch(game, receive, notices);
  const { premove, plan, drop } = usePremove(game, play, notify);
  const tour = useEndingTour(game, ply, goTo);
  const hint = useHint(game.version, () => fetchHints(game.id), notices);
  const [coached, toggleCoach] = coach.use();
  const [bottom, setBottom] = useState(bottomFor(game.seats));
  // An imported game is there to be read, and its end is no news.
  const [bannerWanted, wantBanner] = useState(game.opponent !== "imported");
  const panel = useRef<HTMLDivElement>(null);
  useCommentary(game, pending, notify);
  useTitle(game.status);

  // In a low window the panel scrolls, and what Kibitz says or asks is at its top.
  const asking = game.draw_offer ?? game.takeback_offer ?? game.rematch_offer;
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [notice, asking, game.paused, game.over]);

  const current = ply === game.ply;
  const seat = game.ending ? undefined : game.seats[0];
  const scene = sceneOf({ game, ply, pending, premove, notice, tour, coached });
  const flip = () => setBottom(opposite(bottom));

  function attemptTyped(text: string) {
    if (!current) goTo(game.ply);
    return attempt(text);
  }

  // A move that is on its way has already passed the turn on.
  const early = game.seats.length === 1 && (game.turn !== seat || Boolean(pending));
  const input: MoveInput = {
    moves: pending || early ? [] : game.legal,
    side: early ? seat : undefined,
    chess960: game.chess960,
    onMove: play,
    onAttempt: (from, to) =>
      early ? plan(from, to, game.ply + (pending ? 1 : 0)) : attempt(from + to),
  };

  const sheet = { history: game.history, ply, goTo };
  const over = Boolean(game.ending) && current && !tour.step;
  const tools = useBoardTools({ frame: scene.frame, over, sheet, notices, flip });
  const readClocks = () => notify({ title: "The clocks", text: describeClocks(game.clock) });
  // An imported game may have had a clock, of which the page knows nothing.
  const keys = game.opponent === "imported" ? tools.keys : { ...tools.keys, t: readClocks };

  return (
    <div class={seat ? "game" : "game replay"}>
      <h1 class="visually-hidden">
        {game.white} against {game.black}
      </h1>
      <Player game={game} ply={ply} presence={presence} side={opposite(bottom)} edge="top" />
      <Board
        frame={scene.frame}
        bottom={bottom}
        marking={scene.marking}
        input={seat && current && !game.warning ? input : undefined}
        keys={keys}
        onReadout={tools.onReadout}
        lookUpMoves={tools.lookUpMoves}
      >
        {game.ending && bannerWanted && current && !tour.detail && !tour.step && (
          <EndingBanner
            {...{ game, bottom }}
            ending={game.ending}
            onClose={() => wantBanner(false)}
          >
            <WhatNext game={game} rematch={rematch} />
          </EndingBanner>
        )}
      </Board>
      <Player game={game} ply={ply} presence={presence} side={bottom} edge="bottom" />
      <div class="panel" ref={panel}>
        <SpeechBubble remark={scene.remark}>
          {(!current || tour.step) && (
            <button type="button" class="button primary" onClick={() => tour.show(undefined)}>
              {game.ending ? "Go to the end" : "Back to the game"}
            </button>
          )}
          {current && seat && game.paused && <GoOn game={game} side={seat} act={act} />}
          {current && premove && (
            <button type="button" class="button" onClick={drop}>
              Cancel it
            </button>
          )}
        </SpeechBubble>
        {current && game.cut_short && (
          <section class="prompt" aria-label="This game is cut short">
            <p>{game.cut_short}</p>
          </section>
        )}
        <Absence {...{ game, presence, receive }} />
        <Offers {...{ game, act, rematch }} />
        {current && <Claims game={game} act={act} />}
        {game.ending && game.level && rematch && <NextLevel game={game} />}
        {game.ending && (current || tour.detail) && (
          <EndingDetails ending={game.ending} tour={tour} />
        )}
        <MoveList {...sheet}>
          {tools.buttons}
          <DownloadLink game={game} />
        </MoveList>
        {seat && <TypedMove field={tools.typedMove} attempt={attemptTyped} />}
        {seat && (
          <Actions
            {...{ game, seat, act, coached, toggleCoach }}
            hint={current ? hint : undefined}
          />
        )}
        {game.ending && (
          // The friend's offer has its own buttons, further up the panel.
          <WhatNext game={game} rematch={rematch?.offer === "other" ? undefined : rematch} />
        )}
      </div>
      {tools.help}
    </div>
  );
}
