import "./import.css";
import { Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { ImportReport } from "../api/types";
import { announce } from "../ui/announce";
import { counted } from "../ui/counted";

interface Props {
  report: ImportReport;
  onUndo(): void;
}

export function ImportSummary({ report, onUndo }: Props) {
  const { added, known, skipped, problems, problem_count } = report;
  const unlisted = problem_count - problems.length;
  const headline = added.length ? `Imported ${counted(added.length, "game")}.` : "No new games.";
  const rest = [
    known > 0 ? ` You already had ${counted(known, "game")}.` : "",
    skipped > 0 ? ` ${counted(skipped, "game")} could not be read.` : "",
  ].join("");
  useEffect(() => announce(headline + rest), [report]);
  return (
    <section class="import-summary card" aria-label="What was imported">
      <div class="import-headline">
        <p>
          <strong>{headline}</strong>
          {rest}
        </p>
        {added.length > 0 && (
          <button type="button" class="button" onClick={onUndo}>
            <Undo2 />
            Undo this import
          </button>
        )}
      </div>
      {problems.length > 0 && (
        <details open={problems.length <= 3}>
          <summary>Faults in the file. The moves before each were kept.</summary>
          <ul>
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
            {unlisted > 0 && <li>And {unlisted} more, which "kibitz check" lists.</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
