import type { components } from "./schema";

type Schemas = components["schemas"];

export type Action = Schemas["ActionRequest"]["action"];
export type Claim = Schemas["Claim"];
export type Detail = Schemas["Detail"];
export type Ending = Schemas["Ending"];
export type Explanation = Schemas["Explanation"];
export type Frame = Schemas["Frame"];
export type Game = Schemas["Game"];
export type GameSummary = Schemas["GameSummary"];
export type Hints = Schemas["Hints"];
export type ImportReport = Schemas["ImportReport"];
export type LegalMove = Schemas["LegalMove"];
export type NewGame = Schemas["NewGame"];
export type PlayedMove = Schemas["PlayedMove"];
export type Refusal = Schemas["Refusal"];
export type Step = Omit<LegalMove, "drops">;
export type Side = Game["turn"];
export type PieceName = NonNullable<Step["captured"]>;
