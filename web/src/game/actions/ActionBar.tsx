import "./actions.css";
import { Flag, GraduationCap, Handshake, Lightbulb, Pause, Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Game, Side } from "../../api/types";
import { sideArg, t } from "../../messages/translate";
import { Dialog } from "../../ui/Dialog";
import type { ButtonProps } from "../../ui/IconButton";
import type { Act } from "../live/useRequestQueue";

/** The actions that ask first. `asSide` labels the buttons where one player holds both sides. */
const CONFIRMATIONS = {
  offer_draw: {
    title: "gamepage-offer-draw-title",
    text: "gamepage-offer-draw-text",
    confirm: "gamepage-offer-draw-confirm",
    asSide: "gamepage-offer-draw-as-side",
    buttonClass: "button primary",
  },
  resign: {
    title: "gamepage-resign-title",
    text: "gamepage-resign-text",
    confirm: "gamepage-resign-confirm",
    asSide: "gamepage-resign-as-side",
    buttonClass: "button danger",
  },
} as const;

type ConfirmedAction = keyof typeof CONFIRMATIONS;

interface Props {
  game: Game;
  seat: Side;
  act: Act;
  /** Absent while an earlier position is on the board. */
  hint?(): void;
  coached: boolean;
  toggleCoach(): void;
}

/** The buttons for what a player can do in a running game, besides moving. */
export function ActionBar({ game, seat, act, hint, coached, toggleCoach }: Props) {
  const [confirming, setConfirming] = useState<ConfirmedAction>();
  const takeBack = () => act("take_back", seat);
  const offerDraw = () => setConfirming("offer_draw");
  const pause = () => act("pause", seat);
  return (
    <div class="game-actions card">
      {game.policy.hints && (
        <>
          <ActionButton
            icon={Lightbulb}
            label={t("gamepage-hint")}
            inactive={!hint || game.turn !== seat}
            onClick={() => hint?.()}
          />
          <ActionButton
            icon={GraduationCap}
            label={t("gamepage-coach")}
            pressed={coached}
            onClick={toggleCoach}
          />
        </>
      )}
      {game.clock && game.policy.pause && (
        <ActionButton
          icon={Pause}
          label={t("gamepage-pause")}
          inactive={!game.clock.running}
          onClick={pause}
        />
      )}
      <ActionButton
        icon={Undo2}
        label={t("gamepage-take-back")}
        inactive={!game.can_take_back || !!game.takeback_offer}
        onClick={takeBack}
      />
      <ActionButton
        icon={Handshake}
        label={t("gamepage-offer-draw")}
        inactive={!!game.draw_offer}
        onClick={offerDraw}
      />
      {game.can_abort ? (
        <ActionButton icon={X} label={t("gamepage-abort")} onClick={() => act("abort", seat)} />
      ) : (
        <ActionButton
          icon={Flag}
          label={t("gamepage-resign")}
          onClick={() => setConfirming("resign")}
        />
      )}
      {confirming && (
        <ConfirmAction
          action={confirming}
          seats={game.seats}
          act={act}
          onClose={() => setConfirming(undefined)}
        />
      )}
    </div>
  );
}

function ActionButton({
  icon: Icon,
  label,
  inactive,
  pressed,
  onClick,
}: ButtonProps & { pressed?: boolean }) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-disabled={inactive}
      aria-pressed={pressed}
      onClick={inactive ? undefined : onClick}
    >
      <Icon />
      {label}
    </button>
  );
}

interface ConfirmActionProps {
  action: ConfirmedAction;
  seats: Side[];
  act: Act;
  onClose(): void;
}

/** Asks first, with a button for each seat: at one screen, nothing else tells who is acting. */
function ConfirmAction({ action, seats, act, onClose }: ConfirmActionProps) {
  const { title, text, confirm, asSide, buttonClass } = CONFIRMATIONS[action];

  function choose(side: Side) {
    onClose();
    act(action, side);
  }

  const choices = seats.map((side) => (
    <button key={side} type="button" class={buttonClass} onClick={() => choose(side)}>
      {seats.length === 1 ? t(confirm) : t(asSide, { side: sideArg(side) })}
    </button>
  ));
  return (
    <Dialog
      title={t(title)}
      closeLabel={t("gamepage-keep-playing")}
      actions={choices}
      onClose={onClose}
    >
      <p>{t(text)}</p>
    </Dialog>
  );
}
