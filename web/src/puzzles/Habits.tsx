import { Equal, TrendingDown, TrendingUp } from "lucide-preact";
import { counted, howOften } from "../ui/counted";
import { nextPuzzleUrl } from "../ui/urls";
import type { Habit, Practice } from "./api";

const TRENDS = {
  better: { icon: TrendingDown, words: "Getting rarer" },
  same: { icon: Equal, words: "No change" },
  worse: { icon: TrendingUp, words: "More often lately" },
};

export function Habits({ practice: { habits, games } }: { practice: Practice }) {
  return (
    <section class="section">
      <h2>The mistakes you make most</h2>
      {habits.length === 0 ? (
        <p>
          None yet. Review one of <a href="/games">your games</a>, and its mistakes are counted
          here.
        </p>
      ) : (
        <>
          <small>
            From {counted(games, "reviewed game")}.
            {habits.every((habit) => !habit.trend) &&
              " With more, you will see which are getting rarer."}
          </small>
          <ul class="habits card">
            {habits.map((habit) => (
              <HabitRow key={habit.title} habit={habit} most={habits[0]?.times ?? 1} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function HabitRow({ habit: { title, theme, times, trend }, most }: { habit: Habit; most: number }) {
  const change = trend && TRENDS[trend];
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <span class="share" style={{ width: `${(100 * times) / most}%` }} />
        <small>
          {howOften(times)}
          {change && (
            <span class={`trend ${trend}`}>
              <change.icon />
              {change.words}
            </span>
          )}
        </small>
      </div>
      {theme && (
        <a class="button" href={nextPuzzleUrl(theme)} aria-label={`Practise: ${title}`}>
          Practise
        </a>
      )}
    </li>
  );
}
