import "./home.css";
import { Bot, Users } from "lucide-preact";
import { Diagram } from "../board/Diagram";
import { InviteOrJoin } from "../friends/InviteOrJoin";
import { LearnSection } from "../learn/LearnSection";
import { useMe } from "../players/me";
import { OWNER_SEES } from "../players/Nickname";
import { PuzzlesSection } from "../puzzles/PuzzlesPage";
import { useNewGame } from "../setup/useNewGame";
import { SpeechBubble } from "../ui/SpeechBubble";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Unfinished } from "./Unfinished";

export function HomePage() {
  useTitle("Play chess");
  const { start, problem } = useNewGame();
  return (
    <div class="page home">
      <div class="welcome">
        <h1>Chess that explains itself</h1>
        <p>
          Try any move. If the rules don't allow it, Kibitz shows you why, right on the board. New
          to chess? <a href="/learn">Take a lesson</a>.
        </p>
        <div class="button-row">
          <button
            type="button"
            class="button primary"
            onClick={() => start({ opponent: "computer" })}
          >
            <Bot />
            Play the computer
          </button>
          <button type="button" class="button" onClick={() => start({})}>
            <Users />
            Two players
          </button>
        </div>
        <a href="/play">Choose a level, colour or clock</a>
        <Problem text={problem} />
      </div>
      <Unfinished />
      <LearnSection />
      <PuzzlesSection />
      <section class="section">
        <h2>Play a friend</h2>
        <a href="/friends">Open challenges</a>
        <InviteOrJoin />
      </section>
      <Example />
      <Credits />
    </div>
  );
}

function Example() {
  const text = "Your knight on c3 is pinned: moving it would expose your king to the bishop on b4.";
  return (
    <figure class="example" aria-label="An example of an explanation">
      <Diagram
        fen="rnbqk2r/pppp1ppp/4pn2/8/1bPP4/2N5/PP2PPPP/R1BQKBNR"
        marking={{ tone: "warning", squares: ["b4"], arrows: [["b4", "e1"]] }}
      />
      <SpeechBubble remark={{ title: "Why can't this knight move?", text }} />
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
            {OWNER_SEES} {!me.name && <a href="/me">Choose a nickname</a>}
          </small>
        </p>
      )}
      <small>
        Chess pieces by Cburnett and Rfc1394, adapted by Stefan Haack, CC BY-SA 3.0.{" "}
        <a href="/assets/licenses.txt" target="_blank" rel="noopener">
          Credits and licences
        </a>
      </small>
    </footer>
  );
}
