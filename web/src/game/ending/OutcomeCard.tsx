import "./outcome.css";
import { GraduationCap } from "lucide-preact";
import type { Game, Outcome } from "../../api/types";
import { t } from "../../messages/translate";
import { useNewGame } from "../../setup/useNewGame";
import { Face } from "../../ui/Face";
import { Portrait } from "../../ui/Portrait";
import { Problem } from "../../ui/states";

const CONFETTI = Array.from({ length: 36 }, (_, index) => index);

/** After a game against a character: the star that it earned, and whom to play or what to learn. */
export function OutcomeCard({ game, outcome }: { game: Game; outcome: Outcome }) {
  const { start, problem } = useNewGame();
  const { text, victory, next, lesson } = outcome;
  if (!text || !game.character) return null;
  return (
    <section class="prompt outcome" aria-label={t("gamepage-outcome-label")}>
      <div>
        <Portrait id={game.character} victory={victory} />
        <p>{text}</p>
      </div>
      {lesson && (
        <a class="button" href={`/learn/${lesson}?game=${game.id}`}>
          <GraduationCap />
          {t("newgame-habit-lesson")}
        </a>
      )}
      {next && (
        <button
          type="button"
          class="button"
          onClick={() => start({ opponent: "computer", character: next.id })}
        >
          <Face id={next.id} />
          {t("gamepage-play-next", { name: next.name, level: next.level })}
        </button>
      )}
      <Problem text={problem} />
    </section>
  );
}

/** Falls over the board once. Multiples of the golden ratio spread the pieces evenly. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {CONFETTI.map((index) => (
        <i key={index} style={{ "--across": (index * 0.618) % 1, "--lag": (index * 0.414) % 1 }} />
      ))}
    </div>
  );
}
