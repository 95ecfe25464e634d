import "./keys.css";
import { type Key, t } from "../messages/translate";
import { Dialog } from "../ui/Dialog";

const shifted = (letter: string) => t("keys-name-shifted", { letter });

const TABLES: [caption: Key, rows: [keys: string[], meaning: Key][]][] = [
  [
    "keys-anywhere",
    [
      [["←", "→"], "keys-step"],
      [[t("keys-name-home"), t("keys-name-end")], "keys-start-or-latest"],
      [[t("keys-name-tab")], "keys-reach-board"],
    ],
  ],
  [
    "keys-on-board",
    [
      [["←", "↑", "↓", "→"], "keys-move-cursor"],
      [[t("keys-name-enter"), t("keys-name-space")], "keys-pick-up"],
      [[t("keys-name-escape")], "keys-put-back"],
      [["k", "q", "r", "b", "n", "p"], "keys-jump-to-piece"],
      [["1–8"], "keys-jump-to-line"],
      [["o"], "keys-read-square"],
      [["m"], "keys-read-moves"],
      [["a"], "keys-read-attackers"],
      [["l"], "keys-read-last-move"],
      [["t"], "keys-read-clocks"],
      [[shifted("A"), shifted("D")], "keys-step"],
      [["i"], "panel-type-move"],
      [["f"], "panel-flip"],
      [["?"], "keys-show-help"],
    ],
  ],
];

/** The dialog that lists the keyboard shortcuts. */
export function KeyHelp({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("keys-title")} closeLabel={t("keys-close")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys must do too */}
      <section class="keys" aria-label={t("keys-label")} tabIndex={0}>
        {TABLES.map(([caption, rows]) => (
          <table key={caption}>
            <caption>{t(caption)}</caption>
            <tbody>
              {rows.map(([keys, meaning]) => (
                <tr key={meaning}>
                  <th scope="row">
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </th>
                  <td>{t(meaning)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
        <p>{t("keys-draw-arrow")}</p>
      </section>
    </Dialog>
  );
}
