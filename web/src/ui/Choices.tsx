import "./choices.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  legend: string;
  options: Record<T, string>;
  value: T;
  onChange(value: NoInfer<T>): void;
  /** Help or further fields for the chosen option. */
  children?: ComponentChildren;
}

/** One choice among a few, as a row of radio buttons that look like buttons. */
export function Choices<T extends string>({
  legend,
  options,
  value,
  onChange,
  children,
}: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      <div class="choice-row">
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option} class="button">
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}
