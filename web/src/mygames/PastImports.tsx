import "./import.css";
import { useState } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { Dialog } from "../ui/Dialog";
import { formatShortDate } from "../ui/dates";
import { Loading, Problem } from "../ui/states";
import { listImports, type PastImport } from "./api";

const PAGE_SIZE = 5;

interface Props {
  onUndo(past: PastImport): void;
  onClose(): void;
}

/** A dialog that lists the player's imports, each with a button that undoes it. */
export function PastImports({ onUndo, onClose }: Props) {
  const [offset, setOffset] = useState(0);
  const { data, problem } = useLoaded(() => listImports({ offset, limit: PAGE_SIZE }), offset);
  const pageButton = (label: string, to: number) => {
    const exists = to >= 0 && to < (data?.total ?? 0);
    return (
      <button
        type="button"
        class="button"
        aria-disabled={!exists}
        onClick={() => exists && setOffset(to)}
      >
        {label}
      </button>
    );
  };
  const hasPages = offset > 0 || (data?.total ?? 0) > PAGE_SIZE;

  return (
    <Dialog title={t("mygames-past-title")} closeLabel={t("mygames-past-close")} onClose={onClose}>
      <p>{t(data?.total === 0 ? "mygames-past-none" : "mygames-past-intro")}</p>
      {!data && !problem && <Loading />}
      <ul class="past-imports">
        {data?.imports.map((past) => {
          const item = { games: past.games, when: formatShortDate(past.at) };
          return (
            <li key={past.id}>
              <div>
                <strong>{t("mygames-past-item", item)}</strong>
                <small>{past.first.caption}</small>
                <small>{past.first.occasion}</small>
              </div>
              <button
                type="button"
                class="button"
                aria-label={t("mygames-past-undo-label", { ...item, caption: past.first.caption })}
                onClick={() => onUndo(past)}
              >
                {t("mygames-past-undo")}
              </button>
            </li>
          );
        })}
      </ul>
      {hasPages && (
        <div class="button-row">
          {pageButton(t("mygames-past-newer"), offset - PAGE_SIZE)}
          {pageButton(t("mygames-past-older"), offset + PAGE_SIZE)}
        </div>
      )}
      <Problem text={problem} />
    </Dialog>
  );
}
