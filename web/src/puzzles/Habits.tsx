import { Equal, TrendingDown, TrendingUp } from "lucide-preact";
import { paragraph, rich, t } from "../messages/translate";
import { nextPuzzleUrl } from "../ui/urls";
import type { Habit, Practice } from "./api";

const TRENDS = {
  better: { icon: TrendingDown, words: t("practice-trend-better") },
  same: { icon: Equal, words: t("practice-trend-same") },
  worse: { icon: TrendingUp, words: t("practice-trend-worse") },
};

/** Lists the kinds of mistake that the player's reviewed games show most often. */
export function Habits({ practice: { habits, games } }: { practice: Practice }) {
  return (
    <section class="section">
      <h2>{t("practice-habits")}</h2>
      {habits.length === 0 ? (
        <p>
          {rich("practice-no-habits", { link: <a href="/games">{t("practice-your-games")}</a> })}
        </p>
      ) : (
        <>
          <small>
            {paragraph(
              t("practice-habits-source", { count: games }),
              habits.every((habit) => !habit.trend) && t("practice-no-trends"),
            )}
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
          {t("practice-habit-times", { count: times })}
          {change && (
            <span class={`trend ${trend}`}>
              <change.icon />
              {change.words}
            </span>
          )}
        </small>
      </div>
      {theme && (
        <a
          class="button"
          href={nextPuzzleUrl(theme)}
          aria-label={t("practice-habit-button-label", { habit: title })}
        >
          {t("practice-habit-button")}
        </a>
      )}
    </li>
  );
}
