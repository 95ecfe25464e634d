import { KeyRound, MonitorOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { fetchGamesOf } from "../api/club";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { announce } from "../ui/announce";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { type Me, mergeGuest, nameOf, type Person, removePin, signOutOthers } from "./me";
import { ChoosePin } from "./Pin";

const SIGNED_OUT = "All other browsers are signed out.";

export function OwnerSettings({ me }: { me: Me }) {
  const { run, problem } = useRequest();
  const [open, setOpen] = useState<"pin" | "others">();
  const [signedOut, setSignedOut] = useState(false);
  const onClose = () => setOpen(undefined);
  const hasPin = me.pin_tries_left !== null;

  async function signOut() {
    await signOutOthers();
    setSignedOut(true);
    announce(SIGNED_OUT);
  }

  return (
    <section class="card stack">
      <h2>Your sign-in as the owner</h2>
      <p>{describePin(me.pin_tries_left)}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => setOpen("pin")}>
          <KeyRound />
          {hasPin ? "Change the PIN" : "Choose a PIN"}
        </button>
        {hasPin && (
          <button type="button" class="button" onClick={() => run(removePin)}>
            Remove the PIN
          </button>
        )}
        <button type="button" class="button" onClick={() => setOpen("others")}>
          <MonitorOff />
          Sign out all other browsers
        </button>
      </div>
      {signedOut && <p>{SIGNED_OUT}</p>}
      <Problem text={problem} />
      {guestsOf(me).map((guest) => (
        <a key={guest.id} href={`/me?guest=${guest.id}`}>
          Was “{nameOf(guest)}” you?
        </a>
      ))}
      {open === "pin" && <ChoosePin onClose={onClose} />}
      {open === "others" && (
        <Confirm
          title="Sign out all other browsers?"
          yes="Sign them out"
          no="Cancel"
          request={signOut}
          onClose={onClose}
        >
          Only this browser stays the owner's. Any other will need a fresh link, even if you know
          the PIN, and links that you have not used yet stop working. Other players stay signed in.
        </Confirm>
      )}
    </section>
  );
}

function describePin(triesLeft: number | null): string {
  if (triesLeft === null) {
    return "If others play at this device, choose a PIN. It brings you back after they have played.";
  }
  return triesLeft
    ? "Your PIN brings you back in a browser that you have handed over."
    : "Your PIN is locked after too many wrong tries. Changing it unlocks it.";
}

const guestsOf = (me: Me) => me.others.filter((other) => !other.name);

/** Asks whether the work of the nameless player in `?guest=` is the owner's own. */
export function GuestQuestion({ me }: { me: Me }) {
  const { query } = useLocation();
  const guest = guestsOf(me).find(({ id }) => id === query.guest);
  return guest ? <WhoseWork guest={guest} /> : null;
}

function WhoseWork({ guest }: { guest: Person }) {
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
      Yes, add it to mine
    </button>
  );
  return (
    <Dialog title="Was that you?" closeLabel="No, keep it apart" actions={yes} onClose={onClose}>
      <p>
        Somebody without a nickname has played in this browser. If that was you, their games and
        lessons can be added to yours, for good. If not, they stay here as “{nameOf(guest)}”.
      </p>
      <p>{data ? `Their games so far: ${data.total}.` : "Counting their games…"}</p>
      <Problem text={problem} />
    </Dialog>
  );
}
