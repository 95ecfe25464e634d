import { CircleUserRound } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { type Key, t } from "../messages/translate";
import { nameOf, useMe } from "../players/me";
import { MuteButton } from "../ui/MuteButton";
import { sectionOf } from "./section";

const SECTION_NAMES: Record<string, Key> = {
  "/learn": "shell-learn",
  "/": "shell-play",
  "/puzzles": "shell-puzzles",
  "/games": "shell-my-games",
};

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
            {t(key)}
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
