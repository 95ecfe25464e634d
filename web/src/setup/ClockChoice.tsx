import { useLayoutEffect } from "preact/hooks";
import type { NewGame } from "../api/types";
import { Choices } from "../ui/Choices";
import { useStoredState, useStoredChoice } from "../ui/storage";

const PRESETS = ["1+0", "3+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "30+0", "30+20"];
const OPTIONS = {
  none: "No clock",
  ...Object.fromEntries(PRESETS.map((preset) => [preset, preset.replace("+", " + ")])),
  custom: "Custom",
};

const SAME = "same";
const NOTATION = "Minutes for each player, plus seconds that every move adds.";

interface Props {
  /** Of the two players, for time odds. */
  names: [string, string];
  onChange(clock: NewGame["clock"]): void;
}

export function ClockChoice({ names, onChange }: Props) {
  const [choice, setChoice] = useStoredChoice<string>("clock", OPTIONS);
  const [own, setOwn] = useStoredState("own-minutes", "10");
  // Until the other side is given a time of its own, it has the same.
  const [other, setOther] = useStoredState("other-minutes", SAME);
  const [added, setAdded] = useStoredState("added-seconds", "5");
  const custom = choice === "custom";
  const [minutes = 0, increment = 0] = (custom ? [own, added] : choice.split("+")).map(Number);

  useLayoutEffect(() => {
    const opponent_seconds = custom && other !== SAME ? Number(other) * 60 : undefined;
    onChange(choice === "none" ? null : { seconds: minutes * 60, increment, opponent_seconds });
  }, [choice, own, other, added]);

  return (
    <Choices<string> legend="Clock" options={OPTIONS} value={choice} onChange={setChoice}>
      {custom ? (
        <div class="custom-clock">
          <Amount
            label={`Minutes for ${names[0]}`}
            least={0.01}
            most={1440}
            value={own}
            set={setOwn}
          />
          <Amount
            label={`Minutes for ${names[1]}`}
            least={0.01}
            most={1440}
            value={other === SAME ? own : other}
            set={setOther}
          />
          <Amount label="Seconds added a move" least={0} most={3600} value={added} set={setAdded} />
        </div>
      ) : (
        <small>{choice === "none" ? "Take all the time you like." : NOTATION}</small>
      )}
    </Choices>
  );
}

interface AmountProps {
  label: string;
  least: number;
  most: number;
  value: string;
  set(value: string): void;
}

function Amount({ label, least, most, value, set }: AmountProps) {
  return (
    <label>
      <small>{label}</small>
      <input
        class="field"
        type="number"
        required
        step="any"
        min={least}
        max={most}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}
