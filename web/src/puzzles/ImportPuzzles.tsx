// The owner's card and dialog for importing Lichess's puzzles.
import "./puzzles.css";
import { FileUp } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import { paragraph, rich, t } from "../messages/translate";
import { useMe } from "../players/me";
import { ActionButton } from "../study/ActionButton";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { type ImportProgress, uploadPuzzles } from "./uploadPuzzles";

const LICHESS_DATABASE = "https://database.lichess.org/#puzzles";

export function ImportPuzzlesCard() {
  const [isOpen, setOpen] = useState(false);
  if (!useMe()?.is_owner) return null;
  return (
    <>
      <div class="next-puzzle card">
        <div>
          <strong>{t("more-puzzles-title")}</strong>
          <p>{t("more-puzzles-summary")}</p>
        </div>
        <ActionButton icon={FileUp} label={t("more-puzzles-open")} onClick={() => setOpen(true)} />
      </div>
      {isOpen && <ImportDialog onClose={() => setOpen(false)} />}
    </>
  );
}

interface Upload {
  name: string;
  sent: number;
  progress?: ImportProgress;
  problem?: string;
  isOver?: boolean;
  wasStopped?: boolean;
}

function ImportDialog({ onClose }: { onClose(): void }) {
  const [upload, setUpload] = useState<Upload>();
  const running = useRef<AbortController>();
  const picker = useRef<HTMLInputElement>(null);
  const isBusy = Boolean(upload && !upload.isOver);
  useEffect(() => () => running.current?.abort(), []);

  async function send({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    running.current = new AbortController();
    const { signal } = running.current;
    const update = (change: Partial<Upload>) => setUpload((now) => now && { ...now, ...change });
    setUpload({ name: file.name, sent: 0 });
    try {
      await uploadPuzzles(file, signal, {
        onSent: (sent) => update({ sent }),
        onProgress: (progress) => update({ progress }),
      });
    } catch (error) {
      update({ problem: asApiError(error).message });
    }
    update({ isOver: true, wasStopped: signal.aborted });
    input.form?.reset(); // So that the same file can be chosen again.
  }

  const link = (
    <a href={LICHESS_DATABASE} target="_blank" rel="noreferrer">
      database.lichess.org
    </a>
  );
  const button = (
    <button
      type="button"
      class={isBusy ? "button" : "button primary"}
      onClick={() => (isBusy ? running.current?.abort() : picker.current?.click())}
    >
      {t(isBusy ? "more-puzzles-stop" : "more-puzzles-choose")}
    </button>
  );
  return (
    <Dialog
      title={t("more-puzzles-title")}
      closeLabel={t("more-puzzles-close")}
      actions={button}
      onClose={onClose}
    >
      <p>{rich("more-puzzles-intro", { link }, { file: "lichess_db_puzzle.csv.zst" })}</p>
      <form hidden>
        <input type="file" ref={picker} onChange={send} />
      </form>
      {upload && <UploadState {...upload} />}
    </Dialog>
  );
}

function UploadState({ name, sent, progress, problem, isOver, wasStopped }: Upload) {
  const cause = problem ?? progress?.failure;
  const { added = 0, known = 0, skipped = 0, problems = [] } = progress ?? {};
  const step = t(progress ? "more-puzzles-reading" : "more-puzzles-sending", { name });
  return (
    <div class="puzzle-import">
      {!isOver && <progress aria-label={step} value={progress?.share ?? sent} max={1} />}
      <p role="status" aria-busy={!isOver}>
        {paragraph(
          !isOver && step,
          added + known > 0 && t("more-puzzles-added", { count: added }),
          known > 0 && t("more-puzzles-known", { count: known }),
          skipped > 0 && t("more-puzzles-skipped", { count: skipped }),
          wasStopped && t("more-puzzles-stopped"),
        )}
      </p>
      <Problem text={cause ? t("more-puzzles-failed", { name, cause }) : undefined} />
      {isOver && (
        <ul>
          {problems.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
