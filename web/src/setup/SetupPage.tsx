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
import { CharacterChoice } from "./CharacterChoice";
import { ChosenPosition } from "./ChosenPosition";
import { ClockChoice } from "./ClockChoice";
import { coach } from "./preferences";
import { type OddsGivers, type Start, StartChoice } from "./StartChoice";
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
const ODDS_GIVERS: Record<keyof typeof OPPONENTS, OddsGivers> = {
  computer: { other: t("newgame-opponent-computer"), own: t("newgame-odds-me") },
  same_screen: { other: t("side-black"), own: t("side-white") },
  friend: { other: t("newgame-odds-friend"), own: t("newgame-odds-me") },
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
  const [character, setCharacter] = useState<string>();
  const [color, setColor] = useColor();
  const [clock, setClock] = useState<NewGame["clock"]>();
  const [position, setPosition] = useState<Start>({});
  const [coached, toggleCoach] = coach.use();
  const computer = opponent === "computer";

  function onSubmit(event: Event) {
    event.preventDefault();
    const settings = {
      opponent,
      clock,
      character: computer ? character : undefined,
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
        {computer && <CharacterChoice onChange={setCharacter} />}
        {opponent === "friend" && nickname.field}
        {opponent === "friend" && (
          <a class="join-instead" href="/friends">
            {t("newgame-join-instead")}
          </a>
        )}
      </div>
      <div>
        {opponent !== "same_screen" && (
          <Choices legend={t("newgame-color")} options={COLORS} value={color} onChange={setColor}>
            {position.fen === undefined && <small>{t("newgame-white-begins")}</small>}
          </Choices>
        )}
        {computer && (
          <label class="option">
            <input type="checkbox" checked={coached} onChange={toggleCoach} />
            {t("newgame-coach")}
          </label>
        )}
        <ClockChoice minuteLabels={MINUTE_LABELS[opponent]} onChange={setClock} />
        <StartChoice oddsGivers={ODDS_GIVERS[opponent]} onChange={setPosition} />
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
