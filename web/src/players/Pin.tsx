// The forms for the owner's PIN, which signs the owner in again after another player's turn.
import { useId, useState } from "preact/hooks";
import { useRequest } from "../api/useRequest";
import { rich, t } from "../messages/translate";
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

const LinkCommand = () => <code class="command">kibitz link</code>;

export function FreshLinkAdvice() {
  return <p>{rich("players-link-advice", { command: <LinkCommand /> })}</p>;
}

export function ChoosePinDialog({ onClose }: { onClose(): void }) {
  async function save(pin: string) {
    await setPin(pin);
    announce(t("pin-saved"));
    onClose();
  }
  return (
    <Dialog title={t("pin-choose")} closeLabel={t("players-cancel")} onClose={onClose}>
      <p>{t("pin-purpose")}</p>
      <PinForm label={t("pin-new")} button={t("pin-save")} request={save} />
    </Dialog>
  );
}

/** Warns an owner who has no PIN, before `request` changes the player. */
export function HandOverDialog({
  request,
  onClose,
}: {
  request(): Promise<void>;
  onClose(): void;
}) {
  const { run, problem } = useRequest();
  const handOver = () => request().then(onClose);
  const without = (
    <button type="button" class="button" onClick={() => run(handOver)}>
      {t("owner-hand-over-without-pin")}
    </button>
  );
  return (
    <Dialog
      title={t("owner-hand-over-title")}
      closeLabel={t("players-cancel")}
      actions={without}
      onClose={onClose}
    >
      <p>{rich("owner-hand-over-text", { command: <LinkCommand /> })}</p>
      <PinForm
        label={t("pin-new")}
        button={t("owner-hand-over")}
        request={(pin) => setPin(pin).then(handOver)}
      />
      <Problem text={problem} />
    </Dialog>
  );
}

/** Asks for the owner's PIN, or says how to get a link. `present` is the browser's player now. */
export function OwnerSignIn({ present }: { present: Me }) {
  async function enter(pin: string) {
    // A wrong try may have been the last one.
    await signIn(pin).catch((error) => loadMe().then(() => Promise.reject(error)));
    announce(t("owner-signed-in"));
  }
  if (present.pin_tries_left) {
    return <PinForm label={t("owner-sign-in-pin")} button={t("owner-sign-in")} request={enter} />;
  }
  return (
    <>
      {present.pin_tries_left === 0 && <Problem text={t("owner-sign-in-locked")} />}
      <FreshLinkAdvice />
    </>
  );
}
