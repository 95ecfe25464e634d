import "./friends.css";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { deleteGame } from "../api/games";
import type { Game } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { paragraph, rich, t } from "../messages/translate";
import { SharedLink } from "../players/SharedLink";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchInvitation, setListed } from "./api";
import { refreshChallenges } from "./challengeStore";
import { describeSettings } from "./describe";

/** The host's view of a game until a friend joins: its link, its code and its lobby listing. */
export function Invitation({ game }: { game: Game }) {
  useTitle(t("invitation-title"));
  const { data, problem: loadProblem, reload } = useLoaded(() => fetchInvitation(game.id));
  const { run, problem } = useRequest();
  const [listed, setListedHere] = useState<boolean>();
  const { route } = useLocation();

  useEffect(() => {
    const timer = data && setTimeout(reload, (data.expires_in + 1) * 1000);
    return () => clearTimeout(timer);
  }, [data]);

  const post = (isListed: boolean) =>
    run(async () => {
      await setListed(game.id, isListed);
      setListedHere(isListed);
      refreshChallenges();
    });
  const cancel = () => run(() => deleteGame(game.id).then(() => route("/friends", true)));
  return (
    <div class="page invitation">
      <div>
        <h1>{t("invitation-title")}</h1>
        <p>{paragraph(describeSettings(game, true), t("invitation-begins"))}</p>
      </div>
      {data && (
        <>
          <section class="card stack">
            <h2>{t(data.qr ? "invitation-send-or-scan" : "invitation-send")}</h2>
            <SharedLink link={data} />
          </section>
          <section class="card stack">
            <h2>{t("invitation-code")}</h2>
            <p class="code">{data.code.replace(/^.../, "$& ")}</p>
            <p>
              {rich(data.qr ? "invitation-code-shared" : "invitation-code-local", {
                address: <strong>{new URL(data.url).host}/friends</strong>,
              })}
            </p>
            <h2>{t("invitation-open")}</h2>
            <label class="option">
              <input
                type="checkbox"
                checked={listed ?? data.listed}
                onChange={(event) => post(event.currentTarget.checked)}
              />
              {t("invitation-post")}
            </label>
            <small>
              {rich("invitation-post-help", {
                lobby: <a href="/friends">{t("invitation-lobby-link")}</a>,
              })}
            </small>
          </section>
        </>
      )}
      <div>
        <Problem text={problem ?? loadProblem} />
        <button type="button" class="button" onClick={cancel}>
          {t("invitation-cancel")}
        </button>
      </div>
    </div>
  );
}
