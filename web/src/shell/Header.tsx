import { CircleUserRound, House } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { type Key, t } from "../messages/translate";
import { nameOf, useMe } from "../players/me";
import { MuteButton } from "../ui/MuteButton";

const SECTION_NAMES: Record<string, Key> = {
  "/": "shell-today",
  "/learn": "shell-learn",
  "/play": "shell-play",
  "/puzzles": "shell-puzzles",
  "/games": "shell-my-games",
};

/** The header link that a page belongs under, where its path's first segment is not one. */
const SECTION_OF_PAGE: Record<string, string> = {
  "/rules": "/learn",
  "/small-games": "/learn",
  "/progress": "/",
  "/friends": "/play",
  "/analysis": "/puzzles",
  "/streak": "/puzzles",
};
const GAME_PATH = /^\/games\/[^/]+$/;

/** Returns the header link to mark. A game's path does not tell, so its page calls `useSection`. */
function sectionOf(path: string): string | undefined {
  const first = `/${path.split("/")[1]}`;
  return GAME_PATH.test(path) ? undefined : (SECTION_OF_PAGE[first] ?? first);
}

/** The bar above every page. `section` is the link to mark when the URL does not decide it. */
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
      <nav aria-label={t("shell-navigation")}>
        {Object.entries(SECTION_NAMES).map(([href, key]) => (
          <a key={href} href={href} aria-current={href === current ? "true" : undefined}>
            {href === "/" && <House />}
            <span>{t(key)}</span>
          </a>
        ))}
      </nav>
      <a
        class="icon-button me"
        href="/me"
        title={t("players-title")}
        aria-label={t("shell-player-label", { name })}
      >
        <CircleUserRound />
        <span>{name}</span>
      </a>
      <MuteButton />
    </header>
  );
}
