import "./home.css";
import { useEffect } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { InviteOrJoin } from "../friends/InviteOrJoin";
import { t } from "../messages/translate";
import { useMe } from "../players/me";
import { LoadingOrError } from "../ui/states";
import { fetchToday } from "./api";
import { Today } from "./Today";
import { Welcome } from "./Welcome";

/** The first page. It tells a newcomer what Kibitz is, and gives everybody else their day's plan. */
export function HomePage() {
  const { data, ...loadState } = useLoaded(fetchToday);
  // A step may have been done in another tab, and a tab may have been left open overnight.
  useEffect(() => {
    const refresh = () => !document.hidden && loadState.reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  if (!data) return <LoadingOrError alone title={t("shell-not-shown")} {...loadState} />;
  return (
    <div class={data.steps ? "page today" : "page home"}>
      {data.steps ? <Today steps={data.steps} /> : <Welcome />}
      <section class="section">
        <h2>{t("home-play-friend")}</h2>
        <a href="/friends">{t("home-open-challenges")}</a>
        <InviteOrJoin />
      </section>
      <Footer />
    </div>
  );
}

function Footer() {
  const me = useMe();
  return (
    <footer class="home-footer">
      {me && !me.is_owner && (
        <p>
          <small>
            {t("players-owner-sees")} {!me.name && <a href="/me">{t("home-choose-nickname")}</a>}
          </small>
        </p>
      )}
      <small>
        {t("home-piece-credit")}{" "}
        <a href="/assets/licenses.txt" target="_blank" rel="noopener">
          {t("home-licences")}
        </a>
      </small>
    </footer>
  );
}
