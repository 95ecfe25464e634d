import "./setup.css";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { NewGame } from "../api/types";
import { useNickname } from "../players/Nickname";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/states";
import { useStoredChoice } from "../ui/storage";
import { useTitle } from "../ui/useTitle";
import { ChosenPosition } from "./ChosenPosition";
import { ClockChoice } from "./ClockChoice";
import { LevelChoice } from "./LevelChoice";
import { type Start, StartChoice } from "./StartChoice";
import { useNewGame } from "./useNewGame";

const OPPONENTS = {
  computer: "The computer",
  same_screen: "A friend at this screen",
  friend: "A friend on another device",
};
const NAMES: Record<keyof typeof OPPONENTS, [string, string]> = {
  computer: ["you", "the computer"],
  same_screen: ["White", "Black"],
  friend: ["you", "your friend"],
};
const COLORS = { white: "White", black: "Black", random: "Random" };

export function SetupPage() {
  useTitle("Set up a game");
  const { query } = useLocation();
  const nickname = useNickname();
  const { start, problem } = useNewGame();
  const [opponent, setOpponent] = useState<keyof typeof OPPONENTS>(
    query.opponent === "friend" ? "friend" : "computer",
  );
  const [level, setLevel] = useState<number>();
  const [color, setColor] = useColor();
  const [clock, setClock] = useState<NewGame["clock"]>();
  const [position, setPosition] = useState<Start>({});
  const computer = opponent === "computer";

  function onSubmit(event: Event) {
    event.preventDefault();
    const terms = {
      opponent,
      clock,
      level: computer ? level : undefined,
      color: opponent === "same_screen" ? "white" : color,
    };
    const begin = () => start({ ...terms, ...position });
    if (opponent === "friend") nickname.submit(begin);
    else begin();
  }

  return (
    <form class="page setup" onSubmit={onSubmit}>
      <h1>Set up a game</h1>
      {query.fen && position.fen !== undefined && (
        <ChosenPosition start={position} bottom={color === "black" ? "black" : "white"} />
      )}
      <div>
        <div class="opponents">
          <Choices legend="Opponent" options={OPPONENTS} value={opponent} onChange={setOpponent} />
        </div>
        {computer && <LevelChoice onChange={setLevel} />}
        {opponent === "friend" && nickname.field}
        {opponent !== "same_screen" && (
          <Choices legend="Your pieces" options={COLORS} value={color} onChange={setColor}>
            {position.fen === undefined && <small>White makes the first move.</small>}
          </Choices>
        )}
      </div>
      <div>
        <ClockChoice names={NAMES[opponent]} onChange={setClock} />
        <StartChoice onChange={setPosition} />
      </div>
      <footer>
        <Problem text={problem} />
        <button type="submit" class="button primary">
          <Play />
          {opponent === "friend" ? "Make the invitation" : "Start the game"}
        </button>
      </footer>
    </form>
  );
}

/** A position from the free board brings its own side along, for this game only. */
function useColor() {
  const { query } = useLocation();
  const usual = useStoredChoice("color", COLORS);
  const brought = useState<keyof typeof COLORS>(query.side === "black" ? "black" : "white");
  return query.fen ? brought : usual;
}
