import type { DragEvent } from "react";

const PAGES = "application/x-path-manager-pages";

export function dragPages(event: DragEvent, ids: number[]): void {
  event.dataTransfer.setData(PAGES, JSON.stringify(ids));
  event.dataTransfer.effectAllowed = "move";
}

export const carriesPages = (event: DragEvent): boolean => event.dataTransfer.types.includes(PAGES);
export const draggedPages = (event: DragEvent): number[] => JSON.parse(event.dataTransfer.getData(PAGES)) as number[];
