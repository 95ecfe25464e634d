import "./small-games.css";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { Diagram } from "../board/Diagram";
import { paragraph, t } from "../messages/translate";
import { Choices } from "../ui/Choices";
import { NotFound } from "../ui/NotFound";
import { LoadingOrError, Problem } from "../ui/states";
import { useStoredChoice } from "../ui/storage";
import { useTitle } from "../ui/useTitle";
import { fetchSmallGames, type SmallGameKind, smallGameUrl, startGame } from "./api";
import { SmallGameCards } from "./SmallGameCards";

const OPPONENTS = {
  computer: t("newgame-opponent-computer"),
  same_screen: t("newgame-opponent-same-screen"),
  friend: t("newgame-opponent-friend"),
};
const STRENGTHS = {
  easy: t("smallgames-easy"),
  medium: t("smallgames-medium"),
  hard: t("smallgames-hard"),
};
const COLORS = { white: t("side-white"), black: t("side-black") };

type Opponent = keyof typeof OPPONENTS;

/** The list of small games or, if the URL names one, its form. */
export function SmallGamesPage({ kind: kindId }: { kind?: string }) {
  const { data, ...loadState } = useLoaded(fetchSmallGames, kindId);
  const kind = data?.kinds.find(({ id }) => id === kindId);
  useTitle(kind?.title ?? t("smallgames-title"));
  if (!data) return <LoadingOrError alone title={t("smallgames-not-shown")} {...loadState} />;
  if (kind) {
    const unfinished = data.unfinished.filter((game) => game.kind === kind.id);
    return <NewGameForm key={kind.id} kind={kind} unfinished={unfinished} />;
  }
  if (kindId) return <NotFound />;
  return (
    <div class="page">
      <div>
        <h1>{t("smallgames-title")}</h1>
        <p>{t("smallgames-intro")}</p>
      </div>
      <SmallGameCards kinds={data.kinds} />
    </div>
  );
}

interface FormProps {
  kind: SmallGameKind;
  unfinished: { id: string; opponent: Opponent }[];
}

function NewGameForm({ kind, unfinished }: FormProps) {
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const [opponent, setOpponent] = useState<Opponent>("computer");
  const [color, setColor] = useState<keyof typeof COLORS>("white");
  const [strength, setStrength] = useStoredChoice("small-game-strength", STRENGTHS);
  const underWay = unfinished.find((game) => game.opponent === opponent);

  function onSubmit(event: Event) {
    event.preventDefault();
    run(async () => {
      const game = await startGame({ kind: kind.id, opponent, color, strength });
      route(smallGameUrl(kind.id, game.id));
    });
  }

  return (
    <form class="page narrow small-game-form" onSubmit={onSubmit}>
      <h1>{kind.title}</h1>
      <section class="card">
        <Diagram fen={kind.fen} bottom={opponent === "same_screen" ? "white" : color} />
        <p>{paragraph(kind.rules, t("smallgames-white-begins"))}</p>
      </section>
      <Choices
        legend={t("newgame-opponent")}
        options={OPPONENTS}
        value={opponent}
        onChange={setOpponent}
      />
      {opponent === "computer" && (
        <Choices
          legend={t("smallgames-strength")}
          options={STRENGTHS}
          value={strength}
          onChange={setStrength}
        />
      )}
      {opponent !== "same_screen" && (
        <Choices legend={t("newgame-color")} options={COLORS} value={color} onChange={setColor} />
      )}
      <Problem text={problem} />
      <div class="button-row">
        <button type="submit" class="button primary">
          <Play />
          {t(opponent === "friend" ? "newgame-invite" : "newgame-start")}
        </button>
        {underWay && (
          <a class="button" href={smallGameUrl(kind.id, underWay.id)}>
            {t("smallgames-go-on")}
          </a>
        )}
      </div>
      <a href="/small-games">{t("smallgames-all")}</a>
    </form>
  );
}
