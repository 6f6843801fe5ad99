import { createContext } from "react";

export interface Note {
  /** The material whose folder links and images are resolved in. Text that is not in the library has none. */
  materialId?: string;
  /** Set inside an embedded note, where further embeds are only links. */
  isEmbedded: boolean;
}

export const NoteContext = createContext<Note>({ isEmbedded: false });
