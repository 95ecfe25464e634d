import "./tokens.css";
import type { ComponentChildren } from "preact";
import type { Side } from "../api/types";
import { centerOf } from "../board/geometry";
import { placementOf } from "../board/pieces";

const STAR = Array.from({ length: 10 }, (_, corner) => {
  const [radius, angle] = [corner % 2 ? 0.165 : 0.35, (corner * Math.PI) / 5];
  return `${radius * Math.sin(angle)},${0.03 - radius * Math.cos(angle)}`;
}).join(" ");

const CROSS = "M-.2 -.2l.4 .4m0 -.4l-.4 .4";

interface Props {
  fen: string;
  bottom: Side;
  stars?: string[];
  dots?: string[];
  crosses?: string[];
  ticks?: string[];
}

/** Draws a lesson's stars, dots, crosses and ticks, in an SVG whose unit is one square. */
export function Tokens({ fen, bottom, stars = [], dots = [], crosses = [], ticks = [] }: Props) {
  const placement = placementOf(fen);
  const at = (square: string) => {
    const { x, y } = centerOf(square, bottom);
    return `translate(${x} ${y})`;
  };
  return (
    <g class="tokens">
      {stars.map((square) => (
        <polygon key={square} data-star={square} transform={at(square)} points={STAR} />
      ))}
      {dots.map((square) => (
        <circle
          key={square}
          class={placement.has(square) ? "around" : "dot"}
          transform={at(square)}
          r={placement.has(square) ? 0.455 : 0.15}
        />
      ))}
      {crosses.map((square) => (
        <g key={square} class="cross" transform={at(square)}>
          {placement.has(square) && <path class="halo" d={CROSS} />}
          <path d={CROSS} />
        </g>
      ))}
      {ticks.map((square) => (
        <g key={square} class="tick" transform={at(square)}>
          <rect x={-0.38} y={-0.38} width={0.76} height={0.76} rx={0.08} />
          <circle cx={0.27} cy={-0.27} r={0.19} />
          <path d="M.18 -.27l.07 .07l.12 -.14" />
        </g>
      ))}
    </g>
  );
}

/** Draws the tokens in a layer over a `Board`. */
export function TokenLayer({ children, ...props }: Props & { children?: ComponentChildren }) {
  return (
    <svg class="board-layer" viewBox="0 0 8 8" aria-hidden="true">
      <Tokens {...props} />
      {children}
    </svg>
  );
}
