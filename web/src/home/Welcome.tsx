import { Diagram } from "../board/Diagram";
import { LearnSection } from "../learn/LearnSection";
import { rich, t } from "../messages/translate";
import { PuzzlesSection } from "../puzzles/PuzzlesPage";
import { SpeechBubble } from "../ui/SpeechBubble";
import { useTitle } from "../ui/useTitle";
import { QuickStart, UnfinishedGames } from "./games";

/** Tells a newcomer what Kibitz is, starts a game in one click, and leads to lessons and puzzles. */
export function Welcome() {
  useTitle(t("home-title"));
  return (
    <>
      <div class="welcome">
        <h1>{t("home-heading")}</h1>
        <p>{rich("home-intro", { link: <a href="/learn">{t("home-take-lesson")}</a> })}</p>
        <QuickStart primary />
      </div>
      <UnfinishedGames />
      <LearnSection />
      <PuzzlesSection />
      <ExampleExplanation />
    </>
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
