import "./home.css";
import { Bot, Users } from "lucide-preact";
import { Diagram } from "../board/Diagram";
import { InviteOrJoin } from "../friends/InviteOrJoin";
import { LearnSection } from "../learn/LearnSection";
import { rich, t } from "../messages/translate";
import { useMe } from "../players/me";
import { PuzzlesSection } from "../puzzles/PuzzlesPage";
import { useNewGame } from "../setup/useNewGame";
import { SpeechBubble } from "../ui/SpeechBubble";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Unfinished } from "./Unfinished";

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
      <Unfinished />
      <LearnSection />
      <PuzzlesSection />
      <section class="section">
        <h2>{t("home-play-friend")}</h2>
        <a href="/friends">{t("home-open-challenges")}</a>
        <InviteOrJoin />
      </section>
      <Example />
      <Credits />
    </div>
  );
}

function Example() {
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

function Credits() {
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
