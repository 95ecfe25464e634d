import "./actions.css";
import { Flag, GraduationCap, Handshake, Lightbulb, Pause, Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Game, Side } from "../../api/types";
import { SIDE_NAMES } from "../../board/pieces";
import { Dialog } from "../../ui/Dialog";
import type { ButtonProps } from "../../ui/IconButton";
import type { Act } from "../live/useRequests";

const QUESTIONS = {
  offer_draw: {
    title: "Offer a draw?",
    text: "If the other player agrees, the game ends and nobody wins.",
    verb: "offers",
    alone: "Yes, offer it",
    look: "button primary",
  },
  resign: {
    title: "Resign this game?",
    text: "To resign is to give up. The game ends, and that cannot be taken back.",
    verb: "resigns",
    alone: "Yes, resign",
    look: "button drastic",
  },
};

type Asked = keyof typeof QUESTIONS;

interface Props {
  game: Game;
  seat: Side;
  act: Act;
  /** Absent while an earlier position is on the board. */
  hint?(): void;
  coached: boolean;
  toggleCoach(): void;
}

/** What a player can do in a running game, besides moving. */
export function Actions({ game, seat, act, hint, coached, toggleCoach }: Props) {
  const [asked, ask] = useState<Asked>();
  const takeBack = () => act("take_back", seat);
  const offerDraw = () => ask("offer_draw");
  const pause = () => act("pause", seat);
  return (
    <div class="game-actions card">
      {game.level && (
        <>
          <Action
            icon={Lightbulb}
            label="Hint"
            repeats
            inactive={!hint || game.turn !== seat}
            onClick={() => hint?.()}
          />
          <Action icon={GraduationCap} label="Coach" pressed={coached} onClick={toggleCoach} />
        </>
      )}
      {game.clock && game.opponent !== "friend" && (
        <Action icon={Pause} label="Pause" inactive={!game.clock.running} onClick={pause} />
      )}
      <Action
        icon={Undo2}
        label="Take back"
        inactive={!game.can_take_back || !!game.takeback_offer}
        onClick={takeBack}
      />
      <Action
        icon={Handshake}
        label="Offer draw"
        inactive={!!game.draw_offer}
        onClick={offerDraw}
      />
      {game.can_abort ? (
        <Action icon={X} label="Call off" onClick={() => act("abort", seat)} />
      ) : (
        <Action icon={Flag} label="Resign" onClick={() => ask("resign")} />
      )}
      {asked && (
        <Question action={asked} seats={game.seats} act={act} onClose={() => ask(undefined)} />
      )}
    </div>
  );
}

function Action({
  icon: Icon,
  label,
  inactive,
  pressed,
  repeats,
  onClick,
}: ButtonProps & { pressed?: boolean }) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-disabled={inactive}
      aria-pressed={pressed}
      data-repeats={repeats}
      onClick={inactive ? undefined : onClick}
    >
      <Icon />
      {label}
    </button>
  );
}

interface QuestionProps {
  action: Asked;
  seats: Side[];
  act: Act;
  onClose(): void;
}

/** Has a button for each seat: at one screen, nothing else tells which player is asking. */
function Question({ action, seats, act, onClose }: QuestionProps) {
  const { title, text, verb, alone, look } = QUESTIONS[action];

  function choose(side: Side) {
    onClose();
    act(action, side);
  }

  const choices = seats.map((side) => (
    <button key={side} type="button" class={look} onClick={() => choose(side)}>
      {seats.length === 1 ? alone : `${SIDE_NAMES[side]} ${verb}`}
    </button>
  ));
  return (
    <Dialog title={title} closeLabel="Keep playing" actions={choices} onClose={onClose}>
      <p>{text}</p>
    </Dialog>
  );
}
