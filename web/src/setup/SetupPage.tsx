import "./setup.css";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { NewGame } from "../api/types";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { ClockChoice } from "./ClockChoice";
import { LevelChoice } from "./LevelChoice";
import { type Start, StartChoice } from "./StartChoice";
import { useNewGame } from "./useNewGame";

const OPPONENTS = { computer: "The computer", same_screen: "A friend at this screen" };
const COLORS = { white: "White", black: "Black", random: "By lot" };

export function SetupPage() {
  useTitle("Set up a game");
  const { start, problem } = useNewGame();
  const [opponent, setOpponent] = useState<keyof typeof OPPONENTS>("computer");
  const [level, setLevel] = useState<number>();
  const [color, setColor] = useState<keyof typeof COLORS>("white");
  const [clock, setClock] = useState<NewGame["clock"]>();
  const [position, setPosition] = useState<Start>({});
  const computer = opponent === "computer";

  function onSubmit(event: Event) {
    event.preventDefault();
    start({ opponent, clock, ...position, ...(computer && { level, color }) });
  }

  return (
    <form class="page setup" onSubmit={onSubmit}>
      <h1>Set up a game</h1>
      <div>
        <Choices legend="Opponent" options={OPPONENTS} value={opponent} onChange={setOpponent} />
        {computer && <LevelChoice level={level} onChange={setLevel} />}
        {computer && (
          <Choices legend="Your pieces" options={COLORS} value={color} onChange={setColor}>
            <small>White makes the first move.</small>
          </Choices>
        )}
      </div>
      <div>
        <ClockChoice
          names={computer ? ["you", "the computer"] : ["White", "Black"]}
          onChange={setClock}
        />
        <StartChoice onChange={setPosition} />
      </div>
      <Problem text={problem} />
      <button type="submit" class="button primary">
        <Play />
        Start the game
      </button>
    </form>
  );
}
