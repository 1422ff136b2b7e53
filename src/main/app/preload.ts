import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { Answer } from "./ipc.ts";

// The `Bridge` of shared/api.ts. Which calls a window may make is decided in the main process.
contextBridge.exposeInMainWorld("pathManager", {
  async call(name: string, ...args: unknown[]): Promise<unknown> {
    const answer: Answer = await ipcRenderer.invoke("call", name, args);
    if ("error" in answer) throw new Error(answer.error);
    return answer.value;
  },
  on(name: string, listener: (value: unknown) => void): () => void {
    const hear = (_event: unknown, value: unknown): void => listener(value);
    ipcRenderer.on(`event:${name}`, hear);
    return () => void ipcRenderer.off(`event:${name}`, hear);
  },
  nameOfFile: (file: File): string => webUtils.getPathForFile(file),
});
