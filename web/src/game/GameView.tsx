import "./game.css";
import { Keyboard, Repeat2, Unplug } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { asApiError, createRematch, fetchAttackers } from "../api/client";
import type { Game, Side } from "../api/types";
import { useRequest } from "../api/useRequest";
import { Board, type BoardKeys } from "../board/Board";
import type { Marking } from "../board/Marks";
import { opposite } from "../board/pieces";
import type { MoveInput } from "../board/useMoveInput";
import { IconButton } from "../ui/IconButton";
import { Speech } from "../ui/Speech";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Actions } from "./Actions";
import { Claims, DrawOffer } from "./Draws";
import { EndingBanner, RematchButton } from "./EndingBanner";
import { KeyHelp } from "./KeyHelp";
import { MoveList } from "./MoveList";
import { Player } from "./Player";
import { describeMove, remarkOn } from "./remarks";
import { TypedMove } from "./TypedMove";
import { useBrowsing } from "./useBrowsing";
import { useCommentary } from "./useCommentary";
import { useNotice } from "./useNotice";
import { useRequests } from "./useRequests";

interface Props {
  game: Game;
  offline: boolean;
  receive(game: Game): void;
}

export function GameView({ game, offline, receive }: Props) {
  const { ply, goTo } = useBrowsing(game);
  const { notice, say, sayWhy } = useNotice(game, ply, offline);
  const { pending, play, attempt, act } = useRequests(game, receive, sayWhy);
  const { rematch, problem } = useRematch(game);
  const [bottom, setBottom] = useState<Side>(game.seats.join() === "black" ? "black" : "white");
  const [helping, setHelping] = useState(false);
  const typedMove = useRef<HTMLInputElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  useCommentary(game, pending);
  useTitle(game.status);

  // In a low window the panel scrolls, and what Kibitz says is at its top.
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [notice, game.draw_offer]);

  const current = ply === game.ply;
  const playing = game.seats.length > 0 && !game.ending;
  const ending = current ? game.ending : null;
  const frame = (current && pending) || (game.history[ply - 1] ?? game.start);
  const endingMarks: Marking | undefined = ending ? { ...ending, tone: "warning" } : undefined;
  const flip = () => setBottom(opposite(bottom));

  function attemptTyped(text: string) {
    if (!current) goTo(game.ply);
    return attempt(text);
  }

  const input: MoveInput = {
    moves: pending ? [] : game.legal,
    onMove: play,
    onAttempt: (from, to) => attempt(from + to),
  };

  const keys: BoardKeys = {
    a: (square) =>
      fetchAttackers(frame.fen, square).then(
        (answer) => say({ title: `What attacks ${square}?`, text: answer.text }, answer),
        (error) => sayWhy(asApiError(error)),
      ),
    l: () => say({ title: "The last move", text: describeMove(game.history[ply - 1]) }),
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
      <Player game={game} ply={ply} side={opposite(bottom)} edge="top" />
      <Board
        frame={frame}
        bottom={bottom}
        marking={pending ? undefined : (notice?.marking ?? endingMarks)}
        input={playing && current ? input : undefined}
        keys={keys}
        onSay={(text) => say({ title: "On the board", text })}
      >
        {ending && <EndingBanner ending={ending} bottom={bottom} onRematch={rematch} />}
      </Board>
      <Player game={game} ply={ply} side={bottom} edge="bottom" />
      <div class="panel" ref={panel}>
        <Speech remark={notice ?? remarkOn(game, ply)}>
          {!current && (
            <button type="button" class="button primary" onClick={() => goTo(game.ply)}>
              Back to the {game.ending ? "end" : "game"}
            </button>
          )}
        </Speech>
        {current && <DrawOffer game={game} act={act} />}
        {current && <Claims game={game} act={act} />}
        <MoveList history={game.history} ply={ply} goTo={goTo}>
          <IconButton icon={Repeat2} label="Flip the board" onClick={flip} />
          <IconButton icon={Keyboard} label="Keyboard help" onClick={() => setHelping(true)} />
        </MoveList>
        {playing && <TypedMove field={typedMove} attempt={attemptTyped} />}
        {playing && <Actions game={game} act={act} />}
        {game.ending && rematch && <RematchButton onClick={rematch} />}
        <Problem text={problem} />
      </div>
      <div role="alert">{offline && <Reconnecting />}</div>
      {helping && <KeyHelp onClose={() => setHelping(false)} />}
    </div>
  );
}

/** A watcher gets no `rematch`. */
function useRematch(game: Game) {
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const rematch = () => run(async () => route(`/games/${(await createRematch(game.id)).id}`));
  return { rematch: game.seats.length > 0 ? rematch : undefined, problem };
}

function Reconnecting() {
  return (
    <p class="reconnecting">
      <Unplug />
      Reconnecting. Your game is saved.
    </p>
  );
}
