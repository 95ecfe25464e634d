// The owner's PIN: choosing one, being reminded to before handing over, and coming back with it.
import { useId, useState } from "preact/hooks";
import { useRequest } from "../api/useRequest";
import { announce } from "../ui/announce";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { loadMe, type Me, setPin, signIn } from "./me";

interface FormProps {
  label: string;
  button: string;
  request(pin: string): Promise<void>;
}

function PinForm({ label, button, request }: FormProps) {
  const [pin, setTyped] = useState("");
  const { run, problem } = useRequest();
  const id = useId();

  function onSubmit(event: Event) {
    event.preventDefault();
    event.stopPropagation(); // Its dialog may have been opened from within another form.
    run(() => request(pin).finally(() => setTyped("")));
  }

  // Not a password field, which the browser would offer to save for the next child at it.
  return (
    <form class="labelled" onSubmit={onSubmit}>
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          class="field pin"
          required
          inputMode="numeric"
          maxLength={12}
          autocomplete="off"
          value={pin}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {button}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}

const NEW_PIN = "A new PIN, of 4 to 12 digits";

export function FreshLinkAdvice() {
  return (
    <p>
      For a fresh link that signs the owner in, run <code class="command">kibitz link</code> on the
      computer where Kibitz runs, or start Kibitz again.
    </p>
  );
}

export function ChoosePin({ onClose }: { onClose(): void }) {
  async function save(pin: string) {
    await setPin(pin);
    announce("The PIN is saved.");
    onClose();
  }
  return (
    <Dialog title="Choose a PIN" closeLabel="Cancel" onClose={onClose}>
      <p>It brings you back in a browser that you have handed over to somebody else.</p>
      <PinForm label={NEW_PIN} button="Save the PIN" request={save} />
    </Dialog>
  );
}

/** Warns an owner who has no PIN, before `request` changes the player. */
export function HandOver({ request, onClose }: { request(): Promise<void>; onClose(): void }) {
  const { run, problem } = useRequest();
  const handOver = () => request().then(onClose);
  const without = (
    <button type="button" class="button" onClick={() => run(handOver)}>
      Hand over without a PIN
    </button>
  );
  return (
    <Dialog title="Hand this browser over?" closeLabel="Cancel" actions={without} onClose={onClose}>
      <p>
        You will be signed out here, so that the next player cannot act as the owner. With a PIN you
        can come straight back. Without one you will need a fresh link, from{" "}
        <code class="command">kibitz link</code>.
      </p>
      <PinForm label={NEW_PIN} button="Hand over" request={(pin) => setPin(pin).then(handOver)} />
      <Problem text={problem} />
    </Dialog>
  );
}

/** The ways back for the owner, in a browser whose player is now `present`. */
export function OwnersReturn({ present }: { present: Me }) {
  async function enter(pin: string) {
    // A wrong try may have been the last one.
    await signIn(pin).catch((error) => loadMe().then(() => Promise.reject(error)));
    announce("You are signed in as the owner.");
  }
  if (present.pin_tries_left) {
    return <PinForm label="The owner's PIN" button="Sign in" request={enter} />;
  }
  return (
    <>
      {present.pin_tries_left === 0 && (
        <Problem text="The PIN is locked after too many wrong tries. A fresh link unlocks it." />
      )}
      <FreshLinkAdvice />
    </>
  );
}
