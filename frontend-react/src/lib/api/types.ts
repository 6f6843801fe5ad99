import type { components } from "./schema.gen";

type Schemas = components["schemas"];

export type AgentEvent = Schemas["AgentEvent"];
export type Answer = Schemas["Answer"];
export type AnswerPart = Schemas["AnswerPart"];
export type Conversation = Schemas["Conversation"];
export type Evidence = Schemas["Evidence"];
export type Folder = Schemas["Folder"];
export type Formats = Schemas["Formats"];
export type Kind = Material["kind"];
export type Material = Schemas["Material"];
export type MetadataFilter = Partial<Schemas["MetadataFilter-Input"]>;
export type Overview = Schemas["Overview"];
export type Preview = Schemas["Preview"];
export type RemovedFile = Schemas["RemovedFile"];
export type Session = Schemas["Session"];
export type Turn = Schemas["Turn"];
