import "./club.css";
import { ChevronRight } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { fetchClub, MEMBERS_A_PAGE, type Member } from "../api/club";
import { useLoaded } from "../api/useLoaded";
import { scoreOf } from "../learn/lessons";
import { t } from "../messages/translate";
import { nameOf } from "../players/me";
import { formatShortDate } from "../ui/dates";
import { Pagination, pageCount, parsePageNumber } from "../ui/Pagination";
import { LoadingOrError } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { InviteButton } from "./InviteButton";
import { lessonResult } from "./lessonResult";
import { MemberView } from "./MemberView";

/** Shows the owner one page of all players or, with `?player=`, one player from that page. */
export function ClubPage() {
  useTitle(t("club-title"));
  const { query, route } = useLocation();
  const page = parsePageNumber(query.page);
  const { data, ...loadState } = useLoaded(() => fetchClub(page), page);
  if (!data) return <LoadingOrError alone title={t("club-not-shown")} {...loadState} />;

  const listAddress = `/club?page=${page}`;
  const addressOf = (member: Member) => `${listAddress}&player=${member.id}`;
  const chosen = data.members.find(({ id }) => id === query.player);
  if (chosen) {
    const onRemoved = () => {
      loadState.reload();
      route(listAddress, true);
    };
    return (
      <MemberView member={chosen} address={addressOf(chosen)} {...{ listAddress, onRemoved }} />
    );
  }
  return (
    <div class="page">
      <div class="page-head">
        <h1>{t("club-title")}</h1>
        <InviteButton link={data.link} />
      </div>
      <p>{t("club-intro", { count: data.total })}</p>
      <ul class="members card">
        {data.members.map((member) => (
          <li key={member.id}>
            <MemberRow member={member} lessons={data.lessons} href={addressOf(member)} />
          </li>
        ))}
      </ul>
      <Pagination
        label={t("club-player-pages")}
        page={page}
        pages={pageCount(data.total, MEMBERS_A_PAGE)}
        addressOf={(to) => `/club?page=${to}`}
      />
    </div>
  );
}

function MemberRow({ member, lessons, href }: { member: Member; lessons: number; href: string }) {
  const finished = member.lessons.filter(({ stars }) => scoreOf(stars).finished).length;
  const tests = member.lessons.filter(({ test }) => test);
  const { earned } = scoreOf(member.lessons.flatMap(({ test, stars }) => (test ? [] : stars)));
  const [mostBroken] = member.slips;
  const name = nameOf(member);
  return (
    <a href={href}>
      <div>
        <strong>{member.is_owner && member.name ? t("club-own-name", { name }) : name}</strong>
        <small>{t("club-first-came", { date: formatShortDate(member.since) })}</small>
      </div>
      <div>
        {t("club-course-progress", { finished, lessons, stars: earned })}
        <progress value={finished} max={lessons} aria-hidden="true" />
        {tests.map((test) => (
          <small key={test.title}>
            {t("club-test-result", { test: test.title, marks: lessonResult(test).text })}
          </small>
        ))}
      </div>
      <div>
        {t("club-game-count", { count: member.games })}
        {mostBroken && <small>{t("club-most-broken-rule", { rule: mostBroken.title })}</small>}
      </div>
      <ChevronRight />
    </a>
  );
}
