import "./characters.css";
import { GraduationCap } from "lucide-preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { fetchOpponents } from "../api/games";
import type { Opponent } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import { paragraph, t } from "../messages/translate";
import { Portrait } from "../ui/Portrait";
import { Problem } from "../ui/states";
import { lastCharacter } from "./preferences";

interface Props {
  /** Without a character, the server picks the one that it suggests. */
  onChange(character?: string): void;
}

/** Chooses whom the computer plays as. */
export function CharacterChoice({ onChange }: Props) {
  const { data, problem } = useLoaded(fetchOpponents);
  const [picked, pick] = useState(useLocation().query.character);
  const characters = data?.characters ?? [];
  // Advice to change the level is newer than the last choice.
  const wishes = [picked, !data?.why && lastCharacter.get(), data?.suggested];
  const chosen = wishes.map((id) => characters.find((it) => it.id === id)).find(Boolean);
  useLayoutEffect(() => onChange(chosen?.id), [chosen?.id]);
  const name = useId();
  const tiles = (withHabit: boolean) =>
    characters
      .filter(({ lesson }) => Boolean(lesson) === withHabit)
      .map((it) => <Tile key={it.id} character={it} checked={it === chosen} {...{ name, pick }} />);
  return (
    <fieldset class={problem ? "choices" : "choices characters"}>
      <legend>{t("newgame-character")}</legend>
      <div class="choice-row ladder">{tiles(false)}</div>
      {!problem && <small>{t("newgame-with-habits")}</small>}
      <div class="choice-row">{tiles(true)}</div>
      <div class="chosen-character" aria-live="polite">
        {chosen && <Profile character={chosen} why={chosen.id === data?.suggested && data.why} />}
      </div>
      <Problem text={problem} />
    </fieldset>
  );
}

interface TileProps {
  character: Opponent;
  name: string;
  checked: boolean;
  pick(id: string): void;
}

function Tile({ character, name, checked, pick }: TileProps) {
  return (
    <label class="button">
      <input type="radio" name={name} checked={checked} onChange={() => pick(character.id)} />
      <span>{character.name}</span>
      <span class="level" aria-hidden="true">
        {character.level}
      </span>
      <span class="visually-hidden">{t("newgame-level", { level: character.level })}</span>
      <Portrait {...character} />
    </label>
  );
}

function Profile({ character, why }: { character: Opponent; why?: string | false | null }) {
  const { name, level, rating, description, lesson, wins, draws, losses } = character;
  const record = wins + draws + losses > 0 && t("newgame-record", { wins, draws, losses });
  return (
    <>
      <Portrait {...character} />
      <div>
        <strong>{name}</strong>{" "}
        <small>
          {rating === null
            ? t("newgame-level", { level })
            : t("newgame-level-and-rating", { level, rating })}
        </small>
        <p>{description}</p>
        {(record || why) && <small>{paragraph(record, why)}</small>}
        {lesson && (
          <a href={`/learn/${lesson}`}>
            <GraduationCap />
            {t("newgame-habit-lesson")}
          </a>
        )}
      </div>
    </>
  );
}
