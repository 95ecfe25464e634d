import "./import.css";
import { useState } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { counted } from "../ui/counted";
import { Dialog } from "../ui/Dialog";
import { formatShortDate } from "../ui/dates";
import { Loading, Problem } from "../ui/states";
import { listImports, type PastImport } from "./api";

const PAGE_SIZE = 5;

interface Props {
  onUndo(past: PastImport): void;
  onClose(): void;
}

export function PastImports({ onUndo, onClose }: Props) {
  const [offset, setOffset] = useState(0);
  const { data, problem } = useLoaded(() => listImports({ offset, limit: PAGE_SIZE }), offset);
  const turn = (label: string, to: number) => {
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
    <Dialog title="Your imports" closeLabel="Close" onClose={onClose}>
      <p>
        {data?.total === 0 ? "No import is left." : "Undo one to delete the games that it added."}
      </p>
      {!data && !problem && <Loading />}
      <ul class="past-imports">
        {data?.imports.map((past) => {
          const label = `${counted(past.games, "game")} · ${formatShortDate(past.at)}`;
          return (
            <li key={past.id}>
              <div>
                <strong>{label}</strong>
                <small>{past.first.caption}</small>
                <small>{past.first.occasion}</small>
              </div>
              <button
                type="button"
                class="button"
                aria-label={`Undo: ${label}, ${past.first.caption}`}
                onClick={() => onUndo(past)}
              >
                Undo
              </button>
            </li>
          );
        })}
      </ul>
      {hasPages && (
        <div class="button-row">
          {turn("Newer", offset - PAGE_SIZE)}
          {turn("Older", offset + PAGE_SIZE)}
        </div>
      )}
      <Problem text={problem} />
    </Dialog>
  );
}
