import { KeyRound, MonitorOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { fetchGamesOf } from "../api/club";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { type Me, mergeGuest, nameOf, type Person, removePin, signOutOthers } from "./me";
import { ChoosePinDialog } from "./Pin";

/** Lets the owner manage the PIN, sign other browsers out, and take over a guest's games. */
export function OwnerSettings({ me }: { me: Me }) {
  const { run, problem } = useRequest();
  const [open, setOpen] = useState<"pin" | "others">();
  const [signedOut, setSignedOut] = useState(false);
  const onClose = () => setOpen(undefined);
  const hasPin = me.pin_tries_left !== null;

  async function signOut() {
    await signOutOthers();
    setSignedOut(true);
    announce(t("owner-others-signed-out"));
  }

  return (
    <section class="card stack">
      <h2>{t("owner-settings")}</h2>
      <p>{describePin(me.pin_tries_left)}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => setOpen("pin")}>
          <KeyRound />
          {hasPin ? t("pin-change") : t("pin-choose")}
        </button>
        {hasPin && (
          <button type="button" class="button" onClick={() => run(removePin)}>
            {t("pin-remove")}
          </button>
        )}
        <button type="button" class="button" onClick={() => setOpen("others")}>
          <MonitorOff />
          {t("owner-sign-out-others")}
        </button>
      </div>
      {signedOut && <p>{t("owner-others-signed-out")}</p>}
      <Problem text={problem} />
      {guestsOf(me).map((guest) => (
        <a key={guest.id} href={`/me?guest=${guest.id}`}>
          {t("owner-merge-link", { name: nameOf(guest) })}
        </a>
      ))}
      {open === "pin" && <ChoosePinDialog onClose={onClose} />}
      {open === "others" && (
        <Confirm
          title={t("owner-sign-out-others-title")}
          yes={t("owner-sign-out-others-yes")}
          no={t("players-cancel")}
          request={signOut}
          onClose={onClose}
        >
          {t("owner-sign-out-others-warning")}
        </Confirm>
      )}
    </section>
  );
}

function describePin(triesLeft: number | null): string {
  if (triesLeft === null) {
    return t("pin-advice");
  }
  return triesLeft ? t("pin-is-set") : t("pin-is-locked");
}

const guestsOf = (me: Me) => me.others.filter((other) => !other.name);

/** Asks whether the work of the nameless player in `?guest=` is the owner's own. */
export function MergeGuestPrompt({ me }: { me: Me }) {
  const { query } = useLocation();
  const guest = guestsOf(me).find(({ id }) => id === query.guest);
  return guest ? <MergeGuestDialog guest={guest} /> : null;
}

function MergeGuestDialog({ guest }: { guest: Person }) {
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const { data } = useLoaded(() => fetchGamesOf(guest.id, 1), guest.id);
  const onClose = () => route("/", true);
  const yes = (
    <button
      type="button"
      class="button"
      onClick={() => run(() => mergeGuest(guest.id).then(onClose))}
    >
      {t("owner-merge-yes")}
    </button>
  );
  return (
    <Dialog
      title={t("owner-merge-title")}
      closeLabel={t("owner-merge-no")}
      actions={yes}
      onClose={onClose}
    >
      <p>{t("owner-merge-text", { name: nameOf(guest) })}</p>
      <p>{data ? t("owner-merge-games", { count: data.total }) : t("owner-merge-counting")}</p>
      <Problem text={problem} />
    </Dialog>
  );
}
