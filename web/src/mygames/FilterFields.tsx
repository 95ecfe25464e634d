import type { GameFilter } from "../api/games";
import { t } from "../messages/translate";
import { fieldsOf, parseFilter } from "./filters";

const FIELDS = [
  {
    name: "result",
    label: t("marks-filter-result"),
    options: {
      "": t("marks-any-result"),
      won: t("marks-won"),
      lost: t("marks-lost"),
      drawn: t("marks-drawn"),
    },
  },
  {
    name: "reviewed",
    label: t("marks-filter-review"),
    options: { "": t("marks-any-review"), yes: t("marks-reviewed"), no: t("marks-not-reviewed") },
  },
];

interface Props {
  filter: GameFilter;
  onChange(filter: GameFilter): void;
}

/** Narrows the list to one result, or to the games with or without a review. */
export function FilterFields({ filter, onChange }: Props) {
  const values = fieldsOf(filter);
  return (
    <div class="list-filters">
      {FIELDS.map(({ name, label, options }) => (
        <select
          key={name}
          class="field"
          aria-label={label}
          value={values[name] ?? ""}
          onChange={(event) =>
            onChange(parseFilter({ ...values, [name]: event.currentTarget.value }))
          }
        >
          {Object.entries(options).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}
