// The editor's fields for the parts of a position that the board does not show.

import { sideArg, t } from "../messages/translate";
import { CASTLING_RIGHTS, type CastlingRight } from "./editing";

const LABELS: Record<CastlingRight, string> = {
  K: t("editor-castling-short", { side: sideArg("white") }),
  Q: t("editor-castling-long", { side: sideArg("white") }),
  k: t("editor-castling-short", { side: sideArg("black") }),
  q: t("editor-castling-long", { side: sideArg("black") }),
};

interface CastlingProps {
  rights: string;
  onToggle(right: CastlingRight): void;
}

export function CastlingField({ rights, onToggle }: CastlingProps) {
  return (
    <fieldset class="choices castling">
      <legend>{t("editor-castling")}</legend>
      {CASTLING_RIGHTS.map((right) => (
        <label key={right} class="option">
          <input
            type="checkbox"
            checked={rights.includes(right)}
            onChange={() => onToggle(right)}
          />
          {LABELS[right]}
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
