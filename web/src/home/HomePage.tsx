import "./home.css";
import { Bot, Users } from "lucide-preact";
import { listGames } from "../api/games";
import { useLoaded } from "../api/useLoaded";
import { Diagram } from "../board/Diagram";
import { InviteOrJoin } from "../friends/InviteOrJoin";
import { LearnSection } from "../learn/LearnSection";
import { rich, t } from "../messages/translate";
import { GameCards } from "../mygames/GameCards";
import { useMe } from "../players/me";
import { PuzzlesSection } from "../puzzles/PuzzlesPage";
import { useNewGame } from "../setup/useNewGame";
import { SpeechBubble } from "../ui/SpeechBubble";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";

const MAX_UNFINISHED = 3;

/** The first page: it starts a game in one click, and leads to lessons, puzzles and friends. */
export function HomePage() {
  useTitle(t("home-title"));
  const { start, problem } = useNewGame();
  return (
    <div class="page home">
      <div class="welcome">
        <h1>{t("home-heading")}</h1>
        <p>{rich("home-intro", { link: <a href="/learn">{t("home-take-lesson")}</a> })}</p>
        <div class="button-row">
          <button
            type="button"
            class="button primary"
            onClick={() => start({ opponent: "computer" })}
          >
            <Bot />
            {t("home-play-computer")}
          </button>
          <button type="button" class="button" onClick={() => start({})}>
            <Users />
            {t("home-two-players")}
          </button>
        </div>
        <a href="/play">{t("home-more-choices")}</a>
        <Problem text={problem} />
      </div>
      <UnfinishedGames />
      <LearnSection />
      <PuzzlesSection />
      <section class="section">
        <h2>{t("home-play-friend")}</h2>
        <a href="/friends">{t("home-open-challenges")}</a>
        <InviteOrJoin />
      </section>
      <ExampleExplanation />
      <Footer />
    </div>
  );
}

function UnfinishedGames() {
  const { data } = useLoaded(() => listGames({ limit: MAX_UNFINISHED, unfinished: true }));
  if (!data?.total) return null;
  return (
    <section class="section">
      <h2>{t("home-continue")}</h2>
      {data.total > MAX_UNFINISHED && <a href="/games">{t("home-all-games")}</a>}
      <GameCards games={data.games} />
    </section>
  );
}

function ExampleExplanation() {
  const text = t("home-example-text");
  return (
    <figure class="example" aria-label={t("home-example-label")}>
      <Diagram
        fen="rnbqk2r/pppp1ppp/4pn2/8/1bPP4/2N5/PP2PPPP/R1BQKBNR"
        marking={{ tone: "warning", squares: ["b4"], arrows: [["b4", "e1"]] }}
      />
      <SpeechBubble remark={{ title: t("home-example-title"), text }} />
    </figure>
  );
}

function Footer() {
  const me = useMe();
  return (
    <footer>
      {me && !me.is_owner && (
        <p>
          <small>
            {t("players-owner-sees")} {!me.name && <a href="/me">{t("home-choose-nickname")}</a>}
          </small>
        </p>
      )}
      <small>
        {t("home-piece-credit")}{" "}
        <a href="/assets/licenses.txt" target="_blank" rel="noopener">
          {t("home-licences")}
        </a>
      </small>
    </footer>
  );
}
