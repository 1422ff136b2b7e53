/** Everything that opens over the window. It is a bundle of its own, loaded after the first paint. */
export { UncheckedDialog } from "../attention/UncheckedDialog.tsx";
export { CandidateDialog } from "../comparison/CandidateDialog.tsx";
export { ComparisonDialog } from "../comparison/ComparisonDialog.tsx";
export { SavedTextDialog } from "../comparison/SavedTextDialog.tsx";
export { ContextDialog } from "../context/ContextDialog.tsx";
export { MoreMenu } from "../controls/MoreMenu.tsx";
export { ExportDialog } from "../export/ExportDialog.tsx";
export { ImportDialog } from "../import/ImportDialog.tsx";
export { PasteDialog } from "../import/PasteDialog.tsx";
export { DetailsDialog } from "../page/DetailsDialog.tsx";
export { MoveDialog } from "../path/MoveDialog.tsx";
export { PathDialog } from "../path/PathDialog.tsx";
export { ReadyDialog } from "../ready/ReadyDialog.tsx";
export { FixAllDialog } from "../replace/FixAllDialog.tsx";
export { ReplaceDialog } from "../replace/ReplaceDialog.tsx";
export { SuggestDialog } from "../replace/SuggestDialog.tsx";
export { SettingsDialog } from "../settings/SettingsDialog.tsx";
