import "./game.css";
import { Unplug } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import type { ApiError } from "../api/client";
import { useBusyPlaying } from "../friends/challenges";
import { Invitation } from "../friends/Invitation";
import { Join } from "../friends/Join";
import { NotFound } from "../ui/NotFound";
import { playSound } from "../ui/sound";
import { Loading, Placeholder } from "../ui/states";
import { Toast } from "../ui/Toast";
import { useOnChange } from "../ui/useOnChange";
import { useSection } from "../ui/useSection";
import { GameView } from "./GameView";
import { useLiveGame } from "./live/useLiveGame";

const SEAT_TAKEN = "Somebody else took the free seat first, so you are watching this game.";

/** The game whose seat the visitor was last offered. It outlasts a change of player on the form. */
let offeredSeat: string | undefined;

/** The key starts a rematch afresh, with nothing left over from the game before. */
export function GamePage({ id }: { id: string }) {
  return <LiveGame key={id} id={id} />;
}

function LiveGame({ id }: { id: string }) {
  const { game, presence, trouble, receive } = useLiveGame(id);
  useSection(game && (game.over ? "/games" : "/"));
  useOnChange(game?.free_seat, (before) => {
    if (before) playSound("question");
  });
  const isVisitor = game?.seats.length === 0;
  useBusyPlaying(Boolean(game && !isVisitor && !game.over && !game.free_seat));
  if (game?.free_seat && isVisitor) offeredSeat = id;
  const wantedSeat = useLocation().query.to === "join" || offeredSeat === id;
  if (trouble?.status === 404 && wantedSeat && (!game || game.free_seat)) {
    const text = "The player who made it is no longer waiting for this game.";
    return <NotFound title="The invitation was withdrawn" text={text} />;
  }
  if (trouble?.status === 404) {
    const text = "It may have been deleted, or the address mistyped.";
    return <NotFound title="There is no such game" text={text} />;
  }
  if (game) {
    return (
      <>
        {!game.free_seat && (
          <GameView {...{ game, presence, receive }} offline={trouble !== null} />
        )}
        {game.free_seat && game.seats.length > 0 && <Invitation game={game} />}
        {game.free_seat && game.seats.length === 0 && <Join game={game} receive={receive} />}
        {wantedSeat && isVisitor && !game.free_seat && !game.over && (
          <Toast label="The seat" text={SEAT_TAKEN} />
        )}
        <div role="alert">{trouble && <Reconnecting trouble={trouble} />}</div>
      </>
    );
  }
  if (!trouble) return <Loading />;
  return (
    <Placeholder alone icon={Unplug} title="The game can't be shown" text={trouble.message}>
      <small>This page keeps trying by itself.</small>
    </Placeholder>
  );
}

/** A server that answers has said what is wrong. */
function Reconnecting({ trouble }: { trouble: ApiError }) {
  return (
    <p class="reconnecting">
      <Unplug />
      {trouble.status ? trouble.message : "Reconnecting. Your game is saved."}
    </p>
  );
}
