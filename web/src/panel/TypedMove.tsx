import type { RefObject } from "preact";
import { t } from "../messages/translate";

interface Props {
  /** Lets a keyboard shortcut focus the field. */
  field?: RefObject<HTMLInputElement>;
  /** Resolves to whether the move was made. */
  attempt(text: string): Promise<boolean>;
  placeholder?: string;
  action?: string;
}

/** The field in which a move is typed. A refused move is put back, to be corrected. */
export function TypedMove({
  field,
  attempt,
  placeholder = t("panel-type-move-example"),
  action = t("panel-submit-move"),
}: Props) {
  // The field empties at once, for whoever types faster than the server answers.
  async function onSubmit(event: Event) {
    event.preventDefault();
    const input = (event.currentTarget as HTMLFormElement).querySelector("input");
    const text = input?.value.trim();
    if (!input || !text) return;
    input.value = "";
    if ((await attempt(text)) || input.value) return;
    input.value = text;
    input.select();
  }

  return (
    <form class="field-row" onSubmit={onSubmit}>
      <input
        class="field"
        ref={field}
        aria-label={t("panel-type-move")}
        placeholder={placeholder}
        maxLength={40}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
      />
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}
