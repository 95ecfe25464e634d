// What waits for the player's answer, besides draws.
import { Play } from "lucide-preact";
import { fetchLevels } from "../api/client";
import type { Game, Side } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import { useNewGame } from "../setup/useNewGame";
import { Problem } from "../ui/states";
import type { Act } from "./useRequests";

/** The buttons that go on with a paused game. */
export function GoOn({ game, side, act }: { game: Game; side: Side; act: Act }) {
  const resume = () => act("resume", side);
  if (!game.warning) {
    return (
      <button type="button" class="button primary" onClick={resume}>
        <Play />
        Resume
      </button>
    );
  }
  return (
    <div class="button-row">
      <button type="button" class="button primary" onClick={() => act("take_back", side)}>
        Take it back
      </button>
      <button type="button" class="button" onClick={resume}>
        Play on
      </button>
    </div>
  );
}

/** After a game against the computer. */
export function NextLevel({ game }: { game: Game }) {
  const { data } = useLoaded(fetchLevels);
  const { start, problem } = useNewGame();
  if (!data?.why || Math.abs(data.suggested - (game.level ?? 0)) !== 1) return null;
  const play = () => start({ opponent: "computer", level: data.suggested });
  return (
    <section class="prompt" aria-label="Another level">
      <p>{data.why}</p>
      <button type="button" class="button primary" onClick={play}>
        Play level {data.suggested}
      </button>
      <Problem text={problem} />
    </section>
  );
}
