import { CircleUserRound } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { nameOf, useMe } from "../players/me";
import { MuteButton } from "../ui/MuteButton";
import { sectionOf } from "./section";

const PAGES = { "/learn": "Learn", "/": "Play", "/puzzles": "Puzzles", "/games": "My games" };

export function Header({ section }: { section?: string }) {
  const { path } = useLocation();
  const current = sectionOf(path) ?? section;
  const me = useMe();
  const name = me ? nameOf(me) : "";
  return (
    <header class="header">
      <a class="brand" href="/">
        <img src="/assets/logo.svg" alt="" width={28} height={28} />
        <span>Kibitz</span>
      </a>
      <nav aria-label="Main">
        {Object.entries(PAGES).map(([href, name]) => (
          <a key={href} href={href} aria-current={href === current ? "true" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <a
        class="icon-button me"
        href="/me"
        title="Who's playing?"
        aria-label={`Who's playing? ${name}`}
      >
        <CircleUserRound />
        <span>{name}</span>
      </a>
      <MuteButton />
    </header>
  );
}
