import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { asApiError, shownPlayer } from "../api/client";
import { useRequest } from "../api/useRequest";
import { paragraph, t } from "../messages/translate";
import { Problem } from "../ui/states";
import { lacksPin, loadMe, type Me, nameOf, switchTo, useIdentity } from "./me";
import { OwnersReturn } from "./Pin";

/** Stops the page once its player is no longer the browser's, and offers the ways on. */
export function PlayerChanged() {
  const { me, instead } = useIdentity();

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

  return me && instead ? <Question me={me} instead={instead} /> : null;
}

/** Unlike a `Dialog`, it cannot be dismissed, since nothing on the page behind it would work. */
function Question({ me, instead }: { me: Me; instead: Me }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { run, problem } = useRequest();
  const [titleId, textId] = [useId(), useId()];
  const show = () => dialog.current?.isConnected && dialog.current.showModal();
  useLayoutEffect(() => void show(), []);

  const [shown, present] = [nameOf(me), nameOf(instead)];
  const canReturn = !me.is_owner && instead.others.some(({ id }) => id === me.id);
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
      {me.is_owner && <OwnersReturn present={instead} />}
      {!me.is_owner && !canReturn && (me.name || me.has_played) && (
        <p>{t("players-changed-use-link")}</p>
      )}
      {canReturn && lacksPin(instead) && <p>{t("players-changed-no-pin")}</p>}
      <Problem text={problem} />
      <div class="button-row">
        {canReturn && (
          <button type="button" class="button primary" onClick={() => run(() => switchTo(me.id))}>
            {t("players-changed-go-on", { name: shown })}
          </button>
        )}
        <button type="button" class="button" onClick={() => location.reload()}>
          {instead.has_played || instead.is_owner
            ? t("players-changed-accept", { name: present })
            : t("players-changed-new-guest")}
        </button>
      </div>
    </dialog>
  );
}
