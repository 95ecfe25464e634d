import { useLayoutEffect, useState } from "preact/hooks";
import { fetchLevels } from "../api/games";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/states";
import { coach, lastLevel } from "./preferences";

interface Props {
  /** Without a level, the server picks the one that it suggests. */
  onChange(level?: number): void;
}

/** Chooses the computer's level, and whether the coach is on. */
export function LevelChoice({ onChange }: Props) {
  const { data, problem } = useLoaded(fetchLevels);
  const [coached, toggleCoach] = coach.use();
  const levels = data?.levels ?? [];
  const [picked, pick] = useState<number>();
  // Advice to change the level is newer than the last choice.
  const level = picked ?? (data?.why ? undefined : lastLevel.get());
  const chosen = levels[(level ?? data?.suggested ?? 1) - 1];
  useLayoutEffect(() => onChange(level), [level]);
  return (
    <div class={problem ? undefined : "levels"}>
      <Choices
        legend={t("newgame-level")}
        options={Object.fromEntries(levels.map(({ number }) => [number, String(number)]))}
        value={String(chosen?.number)}
        onChange={(number) => pick(Number(number))}
      >
        <p aria-live="polite">
          <strong>{chosen && t("newgame-level-name", { name: chosen.name })}</strong>{" "}
          {chosen?.description}
        </p>
        {level === undefined && data?.why && <small>{data.why}</small>}
        <Problem text={problem} />
        <label class="option">
          <input type="checkbox" checked={coached} onChange={toggleCoach} />
          {t("newgame-coach")}
        </label>
      </Choices>
    </div>
  );
}
