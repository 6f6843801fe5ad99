import { createContext } from "react";

export interface Note {
  /** The material whose folder links and images are resolved in. */
  materialId: string;
  /** Set inside an embedded note, where further embeds are only links. */
  isEmbedded: boolean;
}

export const NoteContext = createContext<Note>({ materialId: "", isEmbedded: false });
