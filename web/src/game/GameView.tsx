import "./game.css";
import { Download, Keyboard, Repeat2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError, fetchAttackers } from "../api/client";
import type { Game, Presence, Side } from "../api/types";
import { Board, type BoardKeys } from "../board/Board";
import { opposite } from "../board/pieces";
import type { MoveInput } from "../board/useMoveInput";
import { Absence } from "../friends/Absence";
import { ReviewLink } from "../review/ReviewLink";
import { IconButton } from "../ui/IconButton";
import { Speech } from "../ui/Speech";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Actions } from "./Actions";
import { describeClocks } from "./Clock";
import { EndingBanner, RematchButton } from "./EndingBanner";
import { EndingDetails } from "./EndingDetails";
import { KeyHelp } from "./KeyHelp";
import { MoveList } from "./MoveList";
import { Claims, DrawOffer, TakebackOffer } from "./Offers";
import { Player } from "./Player";
import { GoOn, NextLevel } from "./Prompts";
import { describeMove, describeOffer } from "./remarks";
import { sceneOf } from "./scene";
import { TypedMove } from "./TypedMove";
import { useBrowsing } from "./useBrowsing";
import { coach, useHint } from "./useCoach";
import { useCommentary } from "./useCommentary";
import { useEndingTour } from "./useEndingTour";
import { useNotice } from "./useNotice";
import { usePremove } from "./usePremove";
import { useRematch } from "./useRematch";
import { useRequests } from "./useRequests";

interface Props {
  game: Game;
  presence?: Presence;
  offline: boolean;
  receive(game: Game): void;
}

export function GameView({ game, presence, offline, receive }: Props) {
  const { ply, goTo } = useBrowsing(game);
  const speaker = useNotice(game, ply, offline);
  const { notice, say, sayWhy } = speaker;
  const { pending, play, attempt, act } = useRequests(game, receive, sayWhy);
  const { rematch, problem } = useRematch(game, receive);
  const { premove, plan, drop } = usePremove(game, play, say);
  const tour = useEndingTour(game, ply, goTo);
  const hint = useHint(game, speaker);
  const [coached, toggleCoach] = coach.use();
  const [bottom, setBottom] = useState<Side>(game.seats.join() === "black" ? "black" : "white");
  const [helping, setHelping] = useState(false);
  const typedMove = useRef<HTMLInputElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  useCommentary(game, pending, say);
  useTitle(game.status);

  // In a low window the panel scrolls, and what Kibitz says is at its top.
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [notice, game.draw_offer, game.takeback_offer, game.paused]);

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
    onMove: play,
    onAttempt: (from, to) =>
      early ? plan(from, to, game.ply + (pending ? 1 : 0)) : attempt(from + to),
  };

  const keys: BoardKeys = {
    a: (square) =>
      fetchAttackers(scene.frame.fen, square).then(
        (answer) => say({ title: `What attacks ${square}?`, text: answer.text }, answer),
        (error) => sayWhy(asApiError(error)),
      ),
    l: () => say({ title: "The last move", text: describeMove(game.history[ply - 1]) }),
    t: () => say({ title: "The clocks", text: describeClocks(game.clock) }),
    A: () => goTo(ply - 1),
    D: () => goTo(ply + 1),
    f: flip,
    i: () => typedMove.current?.focus(),
    "?": () => setHelping(true),
  };

  return (
    <div class="game">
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
        onSay={(text) => say({ title: "On the board", text })}
      >
        {game.ending && current && !tour.detail && !tour.step && (
          <EndingBanner
            ending={game.ending}
            result={game.result}
            bottom={bottom}
            rematch={rematch}
          />
        )}
      </Board>
      <Player game={game} ply={ply} presence={presence} side={bottom} edge="bottom" />
      <div class="panel" ref={panel}>
        <Speech remark={scene.remark}>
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
        </Speech>
        <Absence {...{ game, presence, receive }} />
        {current && <TakebackOffer game={game} act={act} />}
        {current && <DrawOffer game={game} act={act} />}
        {current && <Claims game={game} act={act} />}
        {game.ending && (current || tour.detail) && (
          <EndingDetails ending={game.ending} tour={tour} />
        )}
        {game.rematch_offer && (
          <p class="prompt">{describeOffer(game, "rematch", game.rematch_offer)}</p>
        )}
        {game.ending && game.level && rematch && <NextLevel game={game} />}
        <MoveList history={game.history} ply={ply} goTo={goTo}>
          <IconButton icon={Repeat2} label="Flip the board" onClick={flip} />
          <DownloadLink game={game} />
          <IconButton icon={Keyboard} label="Keyboard help" onClick={() => setHelping(true)} />
        </MoveList>
        {seat && <TypedMove field={typedMove} attempt={attemptTyped} />}
        {seat && (
          <Actions
            {...{ game, seat, act, coached, toggleCoach }}
            hint={current ? hint : undefined}
          />
        )}
        {game.ending && (
          <div class="button-row">
            {rematch && <RematchButton {...rematch} />}
            <ReviewLink game={game} />
          </div>
        )}
        <Problem text={problem} />
      </div>
      {helping && <KeyHelp onClose={() => setHelping(false)} />}
    </div>
  );
}

function DownloadLink({ game }: { game: Game }) {
  const label = "Download the game as PGN";
  return (
    <a
      class="icon-button"
      href={`/api/games/${game.id}/pgn`}
      download
      title={label}
      aria-label={label}
    >
      <Download />
    </a>
  );
}
