import "./chart.css";
import { locale, t } from "../messages/translate";
import { axisFor, sum } from "./series";

/** A few bars keep the width that this many would have. */
const MIN_SLOTS = 8;
const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 1, useGrouping: false });

export interface Series {
  name: string;
  /** Bars stack in their order. Each look has its own pattern, so none relies on colour. */
  look: "solid" | "hatched" | "hollow" | "line";
  values: (number | undefined)[];
}

interface Props {
  /** Says in a sentence what the graph shows. */
  summary: string;
  /** What the points are, such as games, and the name of each. */
  heading: string;
  labels: string[];
  series: Series[];
  /** The axis is marked in multiples of this. With bars, it begins at zero. */
  step?: number;
  /** The axis reaches at least this, so that several graphs can share a scale. */
  atLeast?: number;
}

/** A graph of bars or lines. Its numbers are in a table too, for whoever cannot see or judge it. */
export function Chart({ summary, heading, labels, series, step = 1, atLeast = 0 }: Props) {
  const bars = series.filter(({ look }) => look !== "line");
  const lines = series.filter(({ look }) => look === "line");
  const stacks = labels.map((_, at) => sum(bars.map(({ values }) => values[at] ?? 0)));
  const onLines = lines.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const [low, high] = axisFor(bars.length > 0 ? [0, atLeast, ...stacks] : onLines, step);
  const height = (value: number) => (100 * (value - low)) / (high - low);
  const across = (at: number) => (100 * (at + 0.5)) / labels.length;
  const points = ({ values }: Series) =>
    values.flatMap((value, at) =>
      value === undefined ? [] : `${across(at)},${100 - height(value)}`,
    );
  const width = bars.length > 0 ? Math.min(100, (100 * labels.length) / MIN_SLOTS) : 100;
  return (
    <div class="chart">
      <div class="plot" role="img" aria-label={summary}>
        <div class="scale">
          {[high, (low + high) / 2, low].map((value) => (
            <small key={value}>{numbers.format(value)}</small>
          ))}
        </div>
        <div class="grid">
          <div class="columns" style={{ width: `${width}%` }}>
            {labels.map((label, at) => (
              <div key={at} title={label}>
                {bars.map(({ name, look, values }) =>
                  values[at] ? (
                    <i key={name} class={look} style={{ height: `${height(values[at])}%` }} />
                  ) : null,
                )}
              </div>
            ))}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              {lines.map((line) => (
                <polyline key={line.name} points={points(line).join(" ")} />
              ))}
            </svg>
          </div>
        </div>
        <div class="ends" style={{ minWidth: `${width}%` }}>
          <small>{labels[0]}</small>
          {labels.at(-1) !== labels[0] && <small>{labels.at(-1)}</small>}
        </div>
      </div>
      {series.length > 1 && <Legend series={series} />}
      <Numbers {...{ heading, labels, series }} />
    </div>
  );
}

function Legend({ series }: Pick<Props, "series">) {
  return (
    <div class="key" aria-hidden="true">
      {series.map(({ name, look }) => (
        <small key={name}>
          <i class={look} />
          {name}
        </small>
      ))}
    </div>
  );
}

function Numbers({ heading, labels, series }: Pick<Props, "heading" | "labels" | "series">) {
  return (
    <details>
      <summary>{t("progress-show-numbers")}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            {series.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, at) => (
            <tr key={at}>
              <th scope="row">{label}</th>
              {series.map(({ name, values }) => (
                <td key={name}>{values[at] !== undefined && numbers.format(values[at])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
