import "./import.css";
import { FileUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { ImportReport } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { useImport } from "./useImport";

interface Props {
  onImported(report: ImportReport): void;
  onCancel(undone: Promise<unknown>): void;
  onClose(): void;
}

export function ImportDialog({ onImported, onCancel, onClose }: Props) {
  const { send, busy, problem } = useImport(onImported, onCancel);
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    if (file) send(file).then(() => input.form?.reset());
  }

  const button = (
    <button
      type="button"
      class="button primary"
      aria-disabled={busy || !text.trim()}
      onClick={() => text.trim() && send(new Blob([text]))}
    >
      Import the text
    </button>
  );
  return (
    <Dialog title="Import games" closeLabel="Cancel" actions={button} onClose={onClose}>
      <p>Chess sites and programs save games as PGN. A file may hold many, and may be zipped.</p>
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
        Choose a file
      </button>
      <textarea
        class="field pasted"
        aria-label="Or paste games here"
        placeholder={"Or paste games here:\n1. e4 e5 2. Nf3 Nc6"}
        rows={5}
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {busy && <p role="status">Reading the games…</p>}
      <Problem text={problem} />
    </Dialog>
  );
}
