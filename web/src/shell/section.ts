// Which of the header's links the present page belongs under.

const SECTIONS: Record<string, string> = {
  "/rules": "/learn",
  "/play": "/",
  "/friends": "/",
  "/analysis": "/puzzles",
};
const GAME = /^\/games\/[^/]+$/;

/** A game's address does not tell, so its page does, by `useSection`. */
export function sectionOf(path: string): string | undefined {
  const first = `/${path.split("/")[1]}`;
  return GAME.test(path) ? undefined : (SECTIONS[first] ?? first);
}
