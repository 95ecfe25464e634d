import "./friends.css";
import { Send } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useRequest } from "../api/useRequest";
import { Problem } from "../ui/states";
import { findCode, joinUrl } from "./api";

/** To invite a friend, or to take up their invitation. */
export function InviteOrJoin() {
  const [code, setCode] = useState("");
  const { run, problem } = useRequest();
  const { route } = useLocation();

  function onSubmit(event: Event) {
    event.preventDefault();
    run(async () => route(joinUrl((await findCode(code)).id)));
  }

  return (
    <div class="ways-in">
      <div class="card stack">
        <p>Get a link and a code for a friend on another device.</p>
        <a class="button" href="/play?opponent=friend">
          <Send />
          Invite a friend
        </a>
      </div>
      <form class="card stack" onSubmit={onSubmit}>
        <label for="code">Has a friend given you a code?</label>
        <div class="field-row">
          <input
            id="code"
            class="field"
            required
            maxLength={40}
            inputMode="numeric"
            autocomplete="off"
            placeholder="123 456"
            onInput={(event) => setCode(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            Find the game
          </button>
        </div>
        <Problem text={problem} />
      </form>
    </div>
  );
}
