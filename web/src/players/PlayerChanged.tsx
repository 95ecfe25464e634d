import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { asApiError, shownPlayer } from "../api/client";
import { useRequest } from "../api/useRequest";
import { paragraph, t } from "../messages/translate";
import { Problem } from "../ui/states";
import { lacksPin, loadMe, type Me, nameOf, switchTo, useIdentity } from "./me";
import { OwnerSignIn } from "./Pin";

/** Blocks the page once another tab has changed the player, and offers to go on as either one. */
export function PlayerChanged() {
  const { me, replacement } = useIdentity();

  useEffect(() => {
    const listening = new AbortController();
    const check = () => {
      // If no answer comes, the next request finds out.
      if (!document.hidden) loadMe().catch(asApiError);
    };
    shownPlayer.events.addEventListener("mismatch", () => loadMe().catch(asApiError), listening);
    document.addEventListener("visibilitychange", check, listening);
    addEventListener("focus", check, listening);
    return () => listening.abort();
  }, []);

  return me && replacement ? <PlayerChangedDialog me={me} replacement={replacement} /> : null;
}

/** Unlike a `Dialog`, this cannot be dismissed, since nothing on the page behind it would work. */
function PlayerChangedDialog({ me, replacement }: { me: Me; replacement: Me }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { run, problem } = useRequest();
  const [titleId, textId] = [useId(), useId()];
  const show = () => dialog.current?.isConnected && dialog.current.showModal();
  useLayoutEffect(() => void show(), []);

  const [shown, present] = [nameOf(me), nameOf(replacement)];
  const canReturn = !me.is_owner && replacement.others.some(({ id }) => id === me.id);
  return (
    <dialog
      class={`dialog card ${canReturn ? "" : "covering"}`}
      ref={dialog}
      role="alertdialog"
      aria-labelledby={titleId}
      aria-describedby={textId}
      onCancel={(event) => event.preventDefault()}
      onClose={show}
    >
      <h2 id={titleId}>{t("players-changed-title")}</h2>
      <p id={textId}>
        {paragraph(
          t(canReturn ? "players-changed-to-other" : "players-changed-signed-out", {
            shown,
            present,
          }),
          t("players-changed-unsaved"),
        )}
      </p>
      {me.is_owner && <OwnerSignIn present={replacement} />}
      {!me.is_owner && !canReturn && (me.name || me.has_played) && (
        <p>{t("players-changed-use-link")}</p>
      )}
      {canReturn && lacksPin(replacement) && <p>{t("players-changed-no-pin")}</p>}
      <Problem text={problem} />
      <div class="button-row">
        {canReturn && (
          <button type="button" class="button primary" onClick={() => run(() => switchTo(me.id))}>
            {t("players-changed-go-on", { name: shown })}
          </button>
        )}
        <button type="button" class="button" onClick={() => location.reload()}>
          {replacement.has_played || replacement.is_owner
            ? t("players-changed-accept", { name: present })
            : t("players-changed-new-guest")}
        </button>
      </div>
    </dialog>
  );
}
