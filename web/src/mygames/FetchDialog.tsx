import { useId, useState } from "preact/hooks";
import type { ImportReport } from "../api/types";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { type Account, fetchGames } from "./api";

const TITLES = { lichess: t("fetching-lichess"), "chess.com": t("fetching-chess-com") };
const COUNTS = Object.fromEntries(
  [10, 20, 50].map((count) => [count, t("fetching-count", { count })]),
);

interface Props {
  /** The sites on offer, of which there is at least one. */
  accounts: Account[];
  /** Is called even if the dialog was closed meanwhile, since the games arrive all the same. */
  onFetched(report: ImportReport): void;
  onClose(): void;
}

/** Asks for the player's name on another site, and fetches their latest games from it. */
export function FetchDialog({ accounts, onFetched, onClose }: Props) {
  const [site, setSite] = useState(
    (accounts.find((one) => one.name) ?? accounts[0])?.site ?? "lichess",
  );
  const [names, setNames] = useState(
    Object.fromEntries(accounts.map((one) => [one.site, one.name ?? ""])),
  );
  const [count, setCount] = useState("20");
  const [busy, setBusy] = useState(false);
  const { run, problem } = useRequest();
  const [fieldId, problemId] = [useId(), useId()];
  const name = names[site]?.trim() ?? "";

  const send = () =>
    name &&
    run(async () => {
      setBusy(true);
      await fetchGames({ site, name, games: Number(count) })
        .then(onFetched)
        .finally(() => setBusy(false));
    });

  const button = (
    <button type="button" class="button primary" aria-disabled={busy || !name} onClick={send}>
      {t("fetching-send")}
    </button>
  );
  const sites = Object.fromEntries(accounts.map((one) => [one.site, TITLES[one.site]]));
  return (
    <Dialog
      title={t("fetching-title")}
      closeLabel={t("fetching-close")}
      actions={button}
      onClose={onClose}
    >
      <p>{t("fetching-intro")}</p>
      <Choices
        legend={t("fetching-site")}
        options={sites as typeof TITLES}
        value={site}
        onChange={setSite}
      />
      <div class="fetch-name">
        <label for={fieldId}>{t("fetching-name", { site: TITLES[site] })}</label>
        <input
          id={fieldId}
          class="field"
          value={names[site]}
          maxLength={100}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          aria-describedby={problem && problemId}
          onInput={(event) => setNames({ ...names, [site]: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            send();
          }}
        />
      </div>
      <Choices legend={t("fetching-how-many")} options={COUNTS} value={count} onChange={setCount} />
      {busy && <p role="status">{t("fetching-busy", { site: TITLES[site] })}</p>}
      <Problem text={problem} id={problemId} />
    </Dialog>
  );
}
