import "./players.css";
import { useId, useState } from "preact/hooks";
import { useRequest } from "../api/useRequest";
import { paragraph, rich, t } from "../messages/translate";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { lacksPin, loadMe, type Me, nameOf, rename, switchTo, useMe } from "./me";
import { HandOverDialog } from "./Pin";

const collator = new Intl.Collator(undefined, { sensitivity: "base" });
const isSameName = (a: string | null, b: string) =>
  a !== null && collator.compare(a.replace(/\s/g, ""), b.replace(/\s/g, "")) === 0;

/**
 * Returns a form's nickname field, and `submit`, which saves the name and then calls `proceed`.
 *
 * Another name in the field most often means that another child has sat down. So a player who has
 * a record is never renamed unasked, and one who has a nickname only where `canRename` is set.
 */
export function useNickname({ canRename = false } = {}) {
  const me = useMe();
  const [typed, setTyped] = useState<{ id?: string; name: string }>();
  const [pending, setPending] = useState<{ proceed(): void }>();
  const { run, problem } = useRequest();
  const id = useId();
  const name = typed && typed.id === me?.id ? typed.name : (me?.name ?? "");

  const submit = (proceed: () => void) =>
    run(async () => {
      const { me: present, replacement } = await loadMe();
      if (!present || replacement) return;
      if (isSameName(present.name, name)) {
        if (canRename && name !== present.name) await rename(name);
      } else if (mayBeAnotherPlayer(present, name, canRename)) {
        return setPending({ proceed });
      } else {
        await rename(name);
      }
      proceed();
    });

  const field = (
    <div class="labelled">
      <label for={id}>{t("players-nickname")}</label>
      <input
        id={id}
        class="field"
        required
        maxLength={20}
        autocomplete="off"
        aria-invalid={problem ? true : undefined}
        value={name}
        onInput={(event) => setTyped({ id: me?.id, name: event.currentTarget.value })}
      />
      <small>
        {paragraph(t("players-nickname-is-public"), !me?.is_owner && t("players-owner-sees"))}
      </small>
      <Problem text={problem} />
      {me && pending && (
        <ChangePlayerDialog
          me={me}
          name={name.trim()}
          canRename={canRename || !me.name}
          proceed={pending.proceed}
          onClose={() => setPending(undefined)}
        />
      )}
    </div>
  );
  return { field, submit };
}

/** Returns this browser's other player of that name, unless it is the owner. */
const knownPlayerNamed = (me: Me, name: string) =>
  me.others.find((other) => !other.is_owner && isSameName(other.name, name));

/** Returns whether a newly typed name may mean a change of player, so that the page must ask. */
function mayBeAnotherPlayer(me: Me, name: string, canRename: boolean): boolean {
  if (!name.trim()) return false; // The server says what is wrong with it.
  if (me.name || knownPlayerNamed(me, name)) return true;
  return !canRename && (me.has_played || me.is_owner);
}

interface DialogProps {
  me: Me;
  name: string;
  canRename: boolean;
  proceed(): void;
  onClose(): void;
}

function ChangePlayerDialog({ me, name, canRename, proceed, onClose }: DialogProps) {
  const { run, problem } = useRequest();
  const [warning, setWarning] = useState(false);
  const earlier = knownPlayerNamed(me, name);
  const [present, next] = [nameOf(me), earlier ? nameOf(earlier) : name];
  const changePlayer = () => (earlier ? switchTo(earlier.id) : switchTo(null, name)).then(proceed);
  if (warning) return <HandOverDialog request={changePlayer} onClose={onClose} />;

  const answer = (request: () => Promise<void>) => run(() => request().then(onClose));
  const offersRename = canRename && !earlier;
  const actions = (
    <>
      {offersRename && (
        <button
          type="button"
          class="button"
          onClick={() => answer(() => rename(name).then(proceed))}
        >
          {t("players-rename-me")}
        </button>
      )}
      <button
        type="button"
        class={offersRename ? "button" : "button primary"}
        onClick={() => (lacksPin(me) ? setWarning(true) : answer(changePlayer))}
      >
        {offersRename ? t("players-i-am-new") : t("players-play-as", { name: next })}
      </button>
    </>
  );
  return (
    <Dialog
      title={t("players-change-title")}
      closeLabel={t("players-cancel")}
      {...{ actions, onClose }}
    >
      <p>
        {t(offersRename ? "players-change-or-rename" : "players-change-only", { present, next })}
      </p>
      {!canRename && !earlier && (
        <p>{rich("players-rename-elsewhere", { link: <a href="/me">{t("players-title")}</a> })}</p>
      )}
      <Problem text={problem} />
    </Dialog>
  );
}
