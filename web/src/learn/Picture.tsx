import { Diagram } from "../board/Diagram";
import { PieceIcon } from "../board/PieceIcon";
import { PIECE_NAMES } from "../board/pieces";
import type { PagePicture } from "./api";
import { Tokens } from "./Tokens";

export function Picture({ picture, labelled }: { picture: PagePicture; labelled?: boolean }) {
  return (
    <Diagram fen={picture.fen} marking={{ ...picture, tone: "neutral" }}>
      <Tokens fen={picture.fen} bottom="white" dots={picture.dots} />
      {labelled && <Coordinates />}
    </Diagram>
  );
}

/** Outside the board, where they can be large enough to print. */
function Coordinates() {
  return (
    <g class="coordinates">
      {[..."abcdefgh"].flatMap((file, index) => [
        <text key={file} x={index + 0.5} y={8.42}>
          {file}
        </text>,
        <text key={index} x={-0.26} y={7.63 - index}>
          {index + 1}
        </text>,
      ])}
    </g>
  );
}

export function Legend() {
  return (
    <ul class="legend" aria-label="The pieces">
      {Object.values(PIECE_NAMES).map((name) => (
        <li key={name}>
          <span>
            <PieceIcon side="white" name={name} />
            <PieceIcon side="black" name={name} />
          </span>
          {name}
        </li>
      ))}
    </ul>
  );
}
