import "./game.css";
import { Unplug } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import type { ApiError } from "../api/client";
import { useBusyPlaying } from "../friends/challengeStore";
import { Invitation } from "../friends/Invitation";
import { JoinForm } from "../friends/JoinForm";
import { t } from "../messages/translate";
import { NotFound } from "../ui/NotFound";
import { playSound } from "../ui/sound";
import { Loading, Placeholder } from "../ui/states";
import { Toast } from "../ui/Toast";
import { useOnChange } from "../ui/useOnChange";
import { useSection } from "../ui/useSection";
import { GameView } from "./GameView";
import { useLiveGame } from "./live/useLiveGame";

/** The game whose seat the visitor was last offered. It outlasts a change of player on the form. */
let offeredSeat: string | undefined;

/**
 * The page of one game: its invitation or join form while a seat is free, and then its board.
 * The key makes a rematch start without any state of the game before.
 */
export function GamePage({ id }: { id: string }) {
  return <LiveGame key={id} id={id} />;
}

function LiveGame({ id }: { id: string }) {
  const { game, presence, error, receive } = useLiveGame(id);
  useSection(game && (game.over ? "/games" : "/play"));
  useOnChange(game?.free_seat, (before) => {
    if (before) playSound("question");
  });
  const isVisitor = game?.seats.length === 0;
  useBusyPlaying(Boolean(game && !isVisitor && !game.over && !game.free_seat));
  if (game?.free_seat && isVisitor) offeredSeat = id;
  const wantedSeat = useLocation().query.to === "join" || offeredSeat === id;
  if (error?.status === 404 && wantedSeat && (!game || game.free_seat)) {
    return <NotFound title={t("gamepage-withdrawn-title")} text={t("gamepage-withdrawn-text")} />;
  }
  if (error?.status === 404) {
    return <NotFound title={t("gamepage-not-found-title")} text={t("gamepage-not-found-text")} />;
  }
  if (game) {
    return (
      <>
        {!game.free_seat && <GameView {...{ game, presence, receive }} offline={error !== null} />}
        {game.free_seat && game.seats.length > 0 && <Invitation game={game} />}
        {game.free_seat && game.seats.length === 0 && <JoinForm game={game} receive={receive} />}
        {wantedSeat && isVisitor && !game.free_seat && !game.over && (
          <Toast label={t("gamepage-seat-taken-label")} text={t("gamepage-seat-taken")} />
        )}
        <div role="alert">{error && <Reconnecting error={error} />}</div>
      </>
    );
  }
  if (!error) return <Loading />;
  return (
    <Placeholder alone icon={Unplug} title={t("gamepage-unavailable-title")} text={error.message}>
      <small>{t("gamepage-keeps-trying")}</small>
    </Placeholder>
  );
}

/** Shows that the connection is down, with the server's reason if it gave one. */
function Reconnecting({ error }: { error: ApiError }) {
  return (
    <p class="reconnecting">
      <Unplug />
      {error.status ? error.message : t("gamepage-reconnecting")}
    </p>
  );
}
