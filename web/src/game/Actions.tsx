import { Flag, Handshake, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Game, Side } from "../api/types";
import { opposite, SIDE_NAMES } from "../board/pieces";
import { Dialog } from "../ui/Dialog";
import type { Act } from "./useRequests";

/** What a player can do in a running game, besides moving. */
export function Actions({ game, act }: { game: Game; act: Act }) {
  const [asking, setAsking] = useState<"resign" | "offer_draw">();
  const close = () => setAsking(undefined);

  /** At one screen, nothing tells which of the two players pressed the button. */
  function choices(verb: string, style: string) {
    function choose(side: Side) {
      close();
      if (asking) act(asking, side);
    }
    return game.seats.map((side) => (
      <button key={side} type="button" class={`button ${style}`} onClick={() => choose(side)}>
        {SIDE_NAMES[side]} {verb}
      </button>
    ));
  }

  return (
    <div class="actions button-row">
      <button
        type="button"
        class="button"
        aria-disabled={game.ply === 0}
        onClick={() => game.ply > 0 && act("take_back", opposite(game.turn))}
      >
        <Undo2 />
        Take back
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={game.draw_offer !== null}
        onClick={() => game.draw_offer || setAsking("offer_draw")}
      >
        <Handshake />
        Offer draw
      </button>
      <button type="button" class="button" onClick={() => setAsking("resign")}>
        <Flag />
        Resign
      </button>
      {asking === "offer_draw" && (
        <Dialog
          title="Offer a draw?"
          dismissal="Keep playing"
          actions={choices("offers", "primary")}
          onClose={close}
        >
          <p>If the other player agrees, the game ends and nobody wins.</p>
        </Dialog>
      )}
      {asking === "resign" && (
        <Dialog
          title="Resign this game?"
          dismissal="Keep playing"
          actions={choices("resigns", "drastic")}
          onClose={close}
        >
          <p>To resign is to give up. The game ends, and that cannot be taken back.</p>
        </Dialog>
      )}
    </div>
  );
}
