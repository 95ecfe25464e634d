import "./players.css";
import { useId, useState } from "preact/hooks";
import { useRequest } from "../api/useRequest";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { lacksPin, loadMe, type Me, nameOf, rename, switchTo, useMe } from "./me";
import { HandOver } from "./Pin";

export const OWNER_SEES = "Whoever runs this Kibitz can see your nickname, games and lessons.";

const collator = new Intl.Collator(undefined, { sensitivity: "base" });
const isSame = (a: string | null, b: string) =>
  a !== null && collator.compare(a.replace(/\s/g, ""), b.replace(/\s/g, "")) === 0;

/**
 * A form's field for the player's nickname. The form calls `submit` with what is to follow.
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
      const { me: present, instead } = await loadMe();
      if (!present || instead) return;
      if (isSame(present.name, name)) {
        if (canRename && name !== present.name) await rename(name);
      } else if (isInDoubt(present, name, canRename)) {
        return setPending({ proceed });
      } else {
        await rename(name);
      }
      proceed();
    });

  const field = (
    <div class="labelled">
      <label for={id}>Your nickname</label>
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
      <small>Other players see it. {!me?.is_owner && OWNER_SEES}</small>
      <Problem text={problem} />
      {me && pending && (
        <WhoIsThis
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

const earlierPlayer = (me: Me, name: string) =>
  me.others.find((other) => !other.is_owner && isSame(other.name, name));

function isInDoubt(me: Me, name: string, canRename: boolean): boolean {
  if (!name.trim()) return false; // The server says what is wrong with it.
  if (me.name || earlierPlayer(me, name)) return true;
  return !canRename && (me.has_played || me.is_owner);
}

interface QuestionProps {
  me: Me;
  name: string;
  canRename: boolean;
  proceed(): void;
  onClose(): void;
}

function WhoIsThis({ me, name, canRename, proceed, onClose }: QuestionProps) {
  const { run, problem } = useRequest();
  const [warning, setWarning] = useState(false);
  const earlier = earlierPlayer(me, name);
  const [present, next] = [nameOf(me), earlier ? nameOf(earlier) : name];
  const changePlayer = () => (earlier ? switchTo(earlier.id) : switchTo(null, name)).then(proceed);
  if (warning) return <HandOver request={changePlayer} onClose={onClose} />;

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
          That's me: rename me
        </button>
      )}
      <button
        type="button"
        class={offersRename ? "button" : "button primary"}
        onClick={() => (lacksPin(me) ? setWarning(true) : answer(changePlayer))}
      >
        {offersRename ? "I'm somebody new" : `Play as ${next}`}
      </button>
    </>
  );
  return (
    <Dialog title="Change player?" closeLabel="Cancel" {...{ actions, onClose }}>
      <p>
        {offersRename
          ? `“${present}” is playing in this browser. If that is you, you keep your games and lessons as “${next}”. Somebody new gets a record of their own.`
          : `“${present}” is playing in this browser. “${next}” can play instead, and each keeps their own games and lessons.`}
      </p>
      {!canRename && !earlier && (
        <p>
          To change only your nickname, go to <a href="/me">Who's playing?</a>
        </p>
      )}
      <Problem text={problem} />
    </Dialog>
  );
}
