import "./club.css";
import { ChevronRight } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { fetchClub, MEMBERS_A_PAGE, type Member } from "../api/club";
import { useLoaded } from "../api/useLoaded";
import { scoreOf } from "../learn/lessons";
import { nameOf } from "../players/me";
import { counted } from "../ui/counted";
import { formatShortDate } from "../ui/dates";
import { Pagination, pageCount, parsePageNumber } from "../ui/Pagination";
import { LoadingOrError } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { InviteButton } from "./InviteButton";
import { MemberView } from "./MemberView";
import { marksOf } from "./marks";

/** The list of players, or with `?player=` one of those on that page of it. */
export function ClubPage() {
  useTitle("The club");
  const { query, route } = useLocation();
  const page = parsePageNumber(query.page);
  const { data, ...waiting } = useLoaded(() => fetchClub(page), page);
  if (!data) return <LoadingOrError alone title="The club can't be shown" {...waiting} />;

  const list = `/club?page=${page}`;
  const addressOf = (member: Member) => `${list}&player=${member.id}`;
  const chosen = data.members.find(({ id }) => id === query.player);
  if (chosen) {
    const onRemoved = () => {
      waiting.reload();
      route(list, true);
    };
    return <MemberView member={chosen} address={addressOf(chosen)} {...{ list, onRemoved }} />;
  }
  return (
    <div class="page">
      <div class="page-head">
        <h1>The club</h1>
        <InviteButton link={data.link} />
      </div>
      <p>
        {counted(data.total, "player")} so far. Only you see this page, and the players are told
        that you do.
      </p>
      <ul class="members card">
        {data.members.map((member) => (
          <li key={member.id}>
            <Row member={member} lessons={data.lessons} href={addressOf(member)} />
          </li>
        ))}
      </ul>
      <Pagination
        label="Pages of players"
        page={page}
        pages={pageCount(data.total, MEMBERS_A_PAGE)}
        addressOf={(to) => `/club?page=${to}`}
      />
    </div>
  );
}

function Row({ member, lessons, href }: { member: Member; lessons: number; href: string }) {
  const finished = member.lessons.filter(({ stars }) => scoreOf(stars).finished).length;
  const tests = member.lessons.filter(({ test }) => test);
  const { earned } = scoreOf(member.lessons.flatMap(({ test, stars }) => (test ? [] : stars)));
  const [slip] = member.slips;
  return (
    <a href={href}>
      <div>
        <strong>
          {nameOf(member)}
          {member.is_owner && member.name && " (you)"}
        </strong>
        <small>First came: {formatShortDate(member.since)}</small>
      </div>
      <div>
        {finished} of {lessons} lessons, {counted(earned, "star")}
        <progress value={finished} max={lessons} aria-hidden="true" />
        {tests.map((test) => (
          <small key={test.title}>
            {test.title}: {marksOf(test).text}
          </small>
        ))}
      </div>
      <div>
        {counted(member.games, "game")}
        {slip && <small>Trips over: {slip.title}</small>}
      </div>
      <ChevronRight />
    </a>
  );
}
