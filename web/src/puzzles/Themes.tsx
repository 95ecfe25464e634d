import { nextPuzzleUrl } from "../ui/urls";

const MEANINGS: Record<string, string> = {
  hangingPiece: "Take a piece that nothing protects.",
  mateIn1: "Give checkmate with a single move.",
  mateIn2: "Force checkmate on your second move.",
  mateIn3: "Force checkmate on your third move.",
  backRankMate: "Mate a king that its own pieces shut in.",
  fork: "Attack two pieces at once with one.",
  pin: "Use a piece that can't move without exposing another.",
  skewer: "Drive a piece away, and take the one behind it.",
  discoveredAttack: "Move one piece to uncover another's attack.",
  doubleCheck: "Give check with two pieces at once.",
  trappedPiece: "Win a piece that has no safe square.",
  promotion: "Bring a pawn to the far end of the board.",
};

export function Themes({ titles }: { titles: Record<string, string> }) {
  return (
    <section class="section">
      <h2>Choose a theme</h2>
      <ul class="themes">
        {Object.entries(titles).map(([theme, title]) => (
          <li key={theme}>
            <a class="card" href={nextPuzzleUrl(theme)}>
              <strong>{title}</strong>
              <small>{MEANINGS[theme]}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
