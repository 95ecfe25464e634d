import "./import.css";
import { FileUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { ImportReport } from "../api/types";
import { t } from "../messages/translate";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import type { Encoding } from "./api";
import { EncodingChoice } from "./EncodingChoice";
import { useImport } from "./useImport";

interface Props {
  onImported(report: ImportReport): void;
  /** Is called with the request that cancels an import, if the dialog closes during one. */
  onCancel(undone: Promise<unknown>): void;
  onClose(): void;
}

/** Imports a PGN file that the player chooses, or text that they paste. */
export function ImportDialog({ onImported, onCancel, onClose }: Props) {
  const { send, busy, problem } = useImport(onImported, onCancel);
  const [text, setText] = useState("");
  const [encoding, setEncoding] = useState<Encoding>();
  const picker = useRef<HTMLInputElement>(null);

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // The input is emptied, so that the same file can be chosen again once it is mended.
    if (file) send(file, encoding).then(() => input.form?.reset());
  }

  const button = (
    <button
      type="button"
      class="button primary"
      aria-disabled={busy || !text.trim()}
      onClick={() => text.trim() && send(new Blob([text]))}
    >
      {t("mygames-import-text")}
    </button>
  );
  return (
    <Dialog
      title={t("mygames-import-title")}
      closeLabel={t("mygames-import-cancel")}
      actions={button}
      onClose={onClose}
    >
      <p>{t("mygames-import-intro")}</p>
      <form hidden>
        <input type="file" ref={picker} onChange={onPicked} />
      </form>
      <button
        type="button"
        class="button"
        aria-disabled={busy}
        onClick={() => busy || picker.current?.click()}
      >
        <FileUp />
        {t("mygames-import-choose")}
      </button>
      <EncodingChoice onChange={setEncoding} />
      <textarea
        class="field pasted-pgn"
        aria-label={t("mygames-import-paste")}
        placeholder={t("mygames-import-placeholder", { example: "1. e4 e5 2. Nf3 Nc6" })}
        rows={5}
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {busy && <p role="status">{t("mygames-import-busy")}</p>}
      <Problem text={problem} />
    </Dialog>
  );
}
