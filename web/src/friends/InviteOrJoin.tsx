import "./friends.css";
import { Send } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { Problem } from "../ui/states";
import { findCode, joinUrl } from "./api";

/** Two cards: a link to invite a friend, and a field for the code of their invitation. */
export function InviteOrJoin() {
  const [code, setCode] = useState("");
  const { run, problem } = useRequest();
  const { route } = useLocation();

  function onSubmit(event: Event) {
    event.preventDefault();
    run(async () => route(joinUrl((await findCode(code)).id)));
  }

  return (
    <div class="invite-or-join">
      <div class="card stack">
        <p>{t("lobby-invite-help")}</p>
        <a class="button" href="/play?opponent=friend">
          <Send />
          {t("invitation-title")}
        </a>
      </div>
      <form class="card stack" onSubmit={onSubmit}>
        <label for="code">{t("lobby-code-label")}</label>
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
            {t("lobby-find-game")}
          </button>
        </div>
        <Problem text={problem} />
      </form>
    </div>
  );
}
