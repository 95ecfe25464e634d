import "./import.css";
import { Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { ImportReport } from "../api/types";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";

interface Props {
  report: ImportReport;
  onUndo(): void;
}

/** Says what an import has added and which faults its file has, and offers to undo it. */
export function ImportSummary({ report, onUndo }: Props) {
  const { added, known, skipped, problems, problem_count, encoding } = report;
  const unlisted = problem_count - problems.length;
  const headline = t("mygames-summary-added", { count: added.length });
  const others = [
    known > 0 && t("mygames-summary-known", { count: known }),
    skipped > 0 && t("mygames-summary-skipped", { count: skipped }),
    encoding && added.length > 0 && t("encoding-used", { encoding }),
  ].filter(Boolean);
  useEffect(() => announce([headline, ...others].join(" ")), [report]);
  return (
    <section class="import-summary card" aria-label={t("mygames-summary-label")}>
      <div class="import-headline">
        <p>
          <strong>{headline}</strong> {others.join(" ")}
        </p>
        {added.length > 0 && (
          <button type="button" class="button" onClick={onUndo}>
            <Undo2 />
            {t("mygames-summary-undo")}
          </button>
        )}
      </div>
      {problems.length > 0 && (
        <details open={problems.length <= 3}>
          <summary>{t("mygames-summary-faults")}</summary>
          <ul>
            {problems.map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
            {unlisted > 0 && <li>{t("mygames-summary-more-faults", { count: unlisted })}</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
