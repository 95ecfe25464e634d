import "./friends.css";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { deleteGame } from "../api/games";
import type { Game } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { SharedLink } from "../players/SharedLink";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchInvitation, setListed } from "./api";
import { refreshChallenges } from "./challenges";
import { describeTerms } from "./terms";

/** What the player sees who has made a game, until a friend joins it. */
export function Invitation({ game }: { game: Game }) {
  useTitle("Invite a friend");
  const { data, problem: trouble, reload } = useLoaded(() => fetchInvitation(game.id));
  const { run, problem } = useRequest();
  const [listed, list] = useState<boolean>();
  const { route } = useLocation();

  useEffect(() => {
    const timer = data && setTimeout(reload, (data.expires_in + 1) * 1000);
    return () => clearTimeout(timer);
  }, [data]);

  const post = (wanted: boolean) =>
    run(async () => {
      await setListed(game.id, wanted);
      list(wanted);
      refreshChallenges();
    });
  const cancel = () => run(() => deleteGame(game.id).then(() => route("/friends", true)));
  return (
    <div class="page invitation">
      <div>
        <h1>Invite a friend</h1>
        <p>{describeTerms(game, true)} The game begins when your friend joins.</p>
      </div>
      {data && (
        <>
          <section class="card stack">
            <h2>{data.qr ? "Send the link, or scan it" : "Send the link"}</h2>
            <SharedLink link={data} />
          </section>
          <section class="card stack">
            <h2>Or read out the code</h2>
            <p class="code">{data.code.replace(/^.../, "$& ")}</p>
            <p>
              {data.qr
                ? "Your friend types it at "
                : "It works in another browser on this machine, at "}
              <strong>{new URL(data.url).host}/friends</strong>
            </p>
            <h2>Or play whoever comes</h2>
            <label class="option">
              <input
                type="checkbox"
                checked={listed ?? data.listed}
                onChange={(event) => post(event.currentTarget.checked)}
              />
              Post an open challenge, which anybody here may accept or watch
            </label>
            <small>
              It stays in <a href="/friends">the lobby</a> while you have any page of Kibitz open,
              and you are brought to the game when somebody accepts.
            </small>
          </section>
        </>
      )}
      <div>
        <Problem text={problem ?? trouble} />
        <button type="button" class="button" onClick={cancel}>
          Cancel the invitation
        </button>
      </div>
    </div>
  );
}
