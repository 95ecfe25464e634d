import "./players.css";
import { useId, useState } from "preact/hooks";
import { rename, useMe } from "./me";

export const OWNER_SEES = "Whoever runs this Kibitz can see your nickname, games and lessons.";

/** A form's field for the player's nickname, and the call that saves it when the form is sent. */
export function useNickname() {
  const me = useMe();
  const [typed, setTyped] = useState<{ id?: string; name: string }>();
  const id = useId();
  const name = typed && typed.id === me?.id ? typed.name : (me?.name ?? "");

  const field = (
    <div class="nickname">
      <label for={id}>Your nickname</label>
      <input
        id={id}
        class="field"
        required
        maxLength={20}
        autocomplete="off"
        disabled={!me}
        value={name}
        onInput={(event) => setTyped({ id: me?.id, name: event.currentTarget.value })}
      />
      <small>Other players see it. {!me?.is_owner && OWNER_SEES}</small>
    </div>
  );

  const save = async () => {
    if (name !== me?.name) await rename(name);
  };
  return { field, save };
}
