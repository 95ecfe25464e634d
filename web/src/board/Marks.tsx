import "./marks.css";
import type { Explanation, Side } from "../api/types";
import { centerOf } from "./geometry";

/** Rings and arrows to draw over a position. */
export interface Marking extends Pick<Explanation, "squares" | "arrows"> {
  tone: "warning" | "neutral";
}

/** Draws rings and arrows, inside an SVG whose unit is one square. */
export function Marks({ marking, bottom }: { marking: Marking; bottom: Side }) {
  return (
    <g class={`marks ${marking.tone}`}>
      {marking.squares.map((square) => {
        const { x, y } = centerOf(square, bottom);
        return <circle key={square} data-ring={square} cx={x} cy={y} r={0.455} />;
      })}
      <g class="arrows">
        {marking.arrows.map(([tail, head]) => (
          <Arrow key={tail + head} tail={tail} head={head} bottom={bottom} />
        ))}
      </g>
    </g>
  );
}

/** Stops short of both centres, so that the pieces it joins can still be recognised. */
function Arrow({ tail, head, bottom }: { tail: string; head: string; bottom: Side }) {
  const from = centerOf(tail, bottom);
  const to = centerOf(head, bottom);
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - 0.14;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <path
      data-arrow={tail + head}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M.3 -.07H${tip - 0.36}V-.22L${tip} 0l-.36 .22V.07H.3z`}
    />
  );
}
