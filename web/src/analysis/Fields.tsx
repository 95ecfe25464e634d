// The editor's fields for the parts of a position that the board does not show.
import type { Side } from "../api/types";
import { type Key, sideArg, t } from "../messages/translate";

const RIGHTS: Record<string, [Side, Key]> = {
  K: ["white", "editor-castling-short"],
  Q: ["white", "editor-castling-long"],
  k: ["black", "editor-castling-short"],
  q: ["black", "editor-castling-long"],
};

export function Castling({ rights, onChange }: { rights: string; onChange(rights: string): void }) {
  const toggled = (letter: string) =>
    Object.keys(RIGHTS)
      .filter((right) => rights.includes(right) !== (right === letter))
      .join("");
  return (
    <fieldset class="choices castling">
      <legend>{t("editor-castling")}</legend>
      {Object.entries(RIGHTS).map(([letter, [side, key]]) => (
        <label key={letter} class="option">
          <input
            type="checkbox"
            checked={rights.includes(letter)}
            onChange={() => onChange(toggled(letter))}
          />
          {t(key, { side: sideArg(side) })}
        </label>
      ))}
      <small>{t("editor-castling-note")}</small>
    </fieldset>
  );
}

export function FenField(props: { fen: string; invalid: boolean; onChange(fen: string): void }) {
  return (
    <label class="fen-field">
      <small>{t("editor-fen")}</small>
      <input
        class="field"
        value={props.fen}
        maxLength={200}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={props.invalid}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}
