import "./setup.css";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { NewGame } from "../api/types";
import { sideArg, t } from "../messages/translate";
import { useNickname } from "../players/useNickname";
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
  computer: t("newgame-opponent-computer"),
  same_screen: t("newgame-opponent-same-screen"),
  friend: t("newgame-opponent-friend"),
};
const MINUTE_LABELS: Record<keyof typeof OPPONENTS, [string, string]> = {
  computer: [t("newgame-minutes-own"), t("newgame-minutes-computer")],
  same_screen: [
    t("newgame-minutes-side", { side: sideArg("white") }),
    t("newgame-minutes-side", { side: sideArg("black") }),
  ],
  friend: [t("newgame-minutes-own"), t("newgame-minutes-friend")],
};
const COLORS = {
  white: t("side-white"),
  black: t("side-black"),
  random: t("newgame-color-random"),
};

/** The form for a new game. */
export function SetupPage() {
  useTitle(t("newgame-title"));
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
    const settings = {
      opponent,
      clock,
      level: computer ? level : undefined,
      color: opponent === "same_screen" ? "white" : color,
    };
    const begin = () => start({ ...settings, ...position });
    if (opponent === "friend") nickname.submit(begin);
    else begin();
  }

  return (
    <form class="page setup" onSubmit={onSubmit}>
      <h1>{t("newgame-title")}</h1>
      {query.fen && position.fen !== undefined && (
        <ChosenPosition start={position} bottom={color === "black" ? "black" : "white"} />
      )}
      <div>
        <div class="opponents">
          <Choices
            legend={t("newgame-opponent")}
            options={OPPONENTS}
            value={opponent}
            onChange={setOpponent}
          />
        </div>
        {computer && <LevelChoice onChange={setLevel} />}
        {opponent === "friend" && nickname.field}
        {opponent !== "same_screen" && (
          <Choices legend={t("newgame-color")} options={COLORS} value={color} onChange={setColor}>
            {position.fen === undefined && <small>{t("newgame-white-begins")}</small>}
          </Choices>
        )}
      </div>
      <div>
        <ClockChoice minuteLabels={MINUTE_LABELS[opponent]} onChange={setClock} />
        <StartChoice onChange={setPosition} />
      </div>
      <footer>
        <Problem text={problem} />
        <button type="submit" class="button primary">
          <Play />
          {t(opponent === "friend" ? "newgame-invite" : "newgame-start")}
        </button>
      </footer>
    </form>
  );
}

/** A position from the free board brings its own side along, for this game only. */
function useColor() {
  const { query } = useLocation();
  const stored = useStoredChoice("color", COLORS);
  const fromUrl = useState<keyof typeof COLORS>(query.side === "black" ? "black" : "white");
  return query.fen ? fromUrl : stored;
}
