/** Loaded together on the first visit, so that nothing is left to wait for after Start. */
export { LibraryPage } from "./cards/LibraryPage";
export { CentrePage } from "./centre/CentrePage";
export { FolderPage } from "./centre/FolderPage";
export { DeckPage } from "./deck/DeckPage";
export { ImportPage } from "./exchange/ImportPage";
export { GenerationPage } from "./generation/GenerationPage";
export { LogPage } from "./progress/LogPage";
export { ReviewLayout } from "./ReviewLayout";
export { RewritePage } from "./rewriting/RewritePage";
export { CramPage } from "./study/CramPage";
export { StudyPage } from "./study/StudyPage";
