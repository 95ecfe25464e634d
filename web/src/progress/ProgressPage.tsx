import "./progress.css";
import { PartyPopper } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLoaded } from "../api/useLoaded";
import { type Key, locale, rich, t } from "../messages/translate";
import { LoadingOrError } from "../ui/states";
import { nextPuzzleUrl } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { fetchProgress, type Progress } from "./api";
import { Chart, type Series } from "./Chart";
import { Ladder } from "./Ladder";
import { groupResults, movingAverage, sum } from "./series";

const AVERAGE_OF = 5;
const RATING_STEP = 50;
const PERIODS = { day: "progress-day", week: "progress-week", month: "progress-month" } as const;
const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const months = new Intl.DateTimeFormat(locale, { month: "short", year: "numeric" });

/** Graphs of the player's results, blunders, puzzle rating and habits. */
export function ProgressPage() {
  useTitle(t("progress-title"));
  const { data, ...loadState } = useLoaded(fetchProgress);
  if (!data) return <LoadingOrError alone title={t("progress-not-shown")} {...loadState} />;
  return (
    <div class="page">
      <h1>{t("progress-title")}</h1>
      <div class="progress-cards">
        <Card title="progress-results">
          <Results {...data} />
        </Card>
        <Card title="progress-blunders" ofMistakes>
          <Blunders {...data} />
        </Card>
        <Card title="progress-puzzle-rating">
          <PuzzleRating {...data} />
        </Card>
        <Card title="progress-opponents">
          <Ladder explainsEstimate />
        </Card>
      </div>
      {data.habits.length > 0 && <Habits {...data} />}
    </div>
  );
}

function Card(props: { title: Key; ofMistakes?: boolean; children: ComponentChildren }) {
  return (
    <section class={props.ofMistakes ? "card stack of-mistakes" : "card stack"}>
      <h2>{t(props.title)}</h2>
      {props.children}
    </section>
  );
}

function Empty({ text, href, label }: { text: Key; href: string; label: Key }) {
  return <p>{rich(text, { link: <a href={href}>{t(label)}</a> })}</p>;
}

function Results({ results }: Progress) {
  if (results.length === 0)
    return <Empty text="progress-no-results" href="/play" label="progress-play" />;
  const { period, groups } = groupResults(results);
  const of = (result: "won" | "drawn" | "lost") => groups.map((group) => group[result]);
  const [won, drawn, lost] = [of("won"), of("drawn"), of("lost")];
  const totals = { won: sum(won), drawn: sum(drawn), lost: sum(lost) };
  return (
    <>
      <p>{t("progress-results-text", totals)}</p>
      <Chart
        summary={t("progress-results-graph", { period })}
        heading={t(PERIODS[period])}
        labels={groups.map(({ start }) => (period === "month" ? months : days).format(start))}
        series={[
          { name: t("progress-won"), look: "solid", values: won },
          { name: t("progress-drawn"), look: "hatched", values: drawn },
          { name: t("progress-lost"), look: "hollow", values: lost },
        ]}
      />
    </>
  );
}

const datesOf = (games: Progress["reviewed"]) =>
  games.map(({ played_at }) => days.format(new Date(played_at)));

function Blunders({ reviewed }: Progress) {
  if (reviewed.length === 0)
    return <Empty text="progress-no-reviews" href="/games" label="progress-review" />;
  const values = reviewed.map(({ blunders }) => blunders);
  const latest = values.slice(-AVERAGE_OF);
  const average = Math.round((10 * sum(latest)) / latest.length) / 10;
  const series: Series[] = [{ name: t("progress-blunders-series"), look: "solid", values }];
  if (values.length > AVERAGE_OF) {
    const name = t("progress-average", { count: AVERAGE_OF });
    series.push({ name, look: "line", values: movingAverage(values, AVERAGE_OF) });
  }
  return (
    <>
      <p>{t("progress-blunders-text", { average, count: latest.length })}</p>
      <Chart
        summary={t("progress-blunders-graph")}
        heading={t("progress-game")}
        labels={datesOf(reviewed)}
        series={series}
      />
    </>
  );
}

function PuzzleRating({ puzzle_ratings: points }: Progress) {
  const last = points.at(-1);
  if (!last || points.length < 2)
    return <Empty text="progress-no-puzzles" href={nextPuzzleUrl()} label="progress-solve" />;
  const values = points.map(({ rating }) => rating);
  const label = ({ number, at }: typeof last) =>
    at
      ? t("progress-puzzle-on-day", { number, day: days.format(new Date(at)) })
      : t("progress-puzzle-number", { number });
  return (
    <>
      <p>{t("progress-puzzle-text", { rating: last.rating, count: last.number })}</p>
      <Chart
        summary={t("progress-puzzle-graph")}
        heading={t("progress-puzzle")}
        labels={points.map(label)}
        series={[{ name: t("progress-puzzle-rating"), look: "line", values }]}
        step={RATING_STEP}
      />
    </>
  );
}

function Habits({ habits, reviewed }: Progress) {
  const most = Math.max(...habits.flatMap(({ counts }) => counts));
  return (
    <section class="section">
      <h2>{t("progress-habits")}</h2>
      <small>{t("progress-habits-text", { count: reviewed.length })}</small>
      <ul class="progress-cards of-habits">
        {habits.map(({ title, counts, gone_for, lesson, theme }) => (
          <li key={title} class="card stack of-mistakes">
            <h3>{title}</h3>
            {gone_for ? (
              <p class="gone">
                <PartyPopper />
                {t("progress-habit-gone", { count: gone_for })}
              </p>
            ) : (
              <p class="habit-links">
                <span>{t("progress-habit-times", { count: sum(counts) })}</span>
                <a href={`/learn/${lesson}`}>{t("progress-habit-lesson")}</a>
                {theme && <a href={nextPuzzleUrl(theme)}>{t("progress-habit-puzzles")}</a>}
              </p>
            )}
            <Chart
              summary={t("progress-habit-graph", { habit: title })}
              heading={t("progress-game")}
              labels={datesOf(reviewed)}
              series={[{ name: t("progress-habit-series"), look: "solid", values: counts }]}
              atLeast={most}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
