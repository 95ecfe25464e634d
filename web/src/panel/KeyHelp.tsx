import "./keys.css";
import { Dialog } from "../ui/Dialog";

const KEYS = {
  Anywhere: [
    ["← →", "Step through the moves"],
    ["Home End", "Go to the start or the latest move"],
    ["Tab", "Reach the board"],
  ],
  "On the board": [
    ["← ↑ ↓ →", "Go from square to square"],
    ["Enter Space", "Pick a piece up, or put it down"],
    ["Esc", "Put the piece back"],
    ["k q r b n p", "Jump to a king, queen, rook, bishop, knight or pawn; back with Shift"],
    ["1–8", "Jump to a row; with Shift, to a column"],
    ["o", "What is on this square?"],
    ["m", "Where can this piece go?"],
    ["a", "What attacks this square?"],
    ["l", "What was the last move?"],
    ["t", "How much time is left?"],
    ["Shift+A Shift+D", "Step through the moves"],
    ["i", "Type a move"],
    ["f", "Flip the board"],
    ["?", "Show this help"],
  ],
} as const;

export function KeyHelp({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Playing by keyboard" closeLabel="Close" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys must do too */}
      <section class="keys" aria-label="Keys" tabIndex={0}>
        {Object.entries(KEYS).map(([place, rows]) => (
          <table key={place}>
            <caption>{place}</caption>
            <tbody>
              {rows.map(([keys, meaning]) => (
                <tr key={keys}>
                  <th scope="row">
                    {keys.split(" ").map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </th>
                  <td>{meaning}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
        <p>With a mouse, drag with the right button to draw an arrow.</p>
      </section>
    </Dialog>
  );
}
