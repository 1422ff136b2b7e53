import type { Settings } from "../../shared/settings.ts";
import { call } from "../bridge.ts";
import { Button } from "../controls/Button.tsx";
import { attempt, changeSettings, edit } from "../state/library.ts";
import { showToast } from "../state/toast.ts";
import { useAnswer } from "../state/useAnswer.ts";
import { moment } from "../words.ts";

const megabytes = (bytes: number) => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;

const chooseFolder = () =>
  attempt(call("chooseBackupFolder").then((backupFolder) => backupFolder !== null && changeSettings({ backupFolder })));

const restore = (file?: string) =>
  edit(call("restore", file).then((restored) => restored && showToast("Restored the backup")));

export function Backups({ settings }: { settings: Settings }) {
  const { value: backups, problem } = useAnswer("backups");
  return (
    <>
      <div className="stack">
        <h3>Folder</h3>
        <p className="soft">
          {settings.backupFolder || "Beside your library. A folder on another disk, or one that syncs, is safer."}
        </p>
        <div className="line">
          <Button small onClick={chooseFolder}>
            Choose a folder…
          </Button>
          {settings.backupFolder && (
            <Button small quiet onClick={() => changeSettings({ backupFolder: "" })}>
              Use the library’s folder
            </Button>
          )}
        </div>
      </div>
      <div className="stack">
        <h3>Backups</h3>
        <p className="soft">
          {problem ?? `They are made by themselves.${backups?.length === 0 ? " There is none yet." : ""}`}
        </p>
        <div className="line">
          <Button small onClick={() => edit(call("backUp").then(() => showToast("Backed up")))}>
            Back up now
          </Button>
          <Button small onClick={() => restore()}>
            Restore from a file…
          </Button>
        </div>
        {!!backups?.length && (
          <div className="card">
            {backups.map(({ file, at, bytes }) => (
              <div key={file} className="line">
                <span className="grow">{moment(at)}</span>
                <span className="soft">{megabytes(bytes)}</span>
                <Button small onClick={() => restore(file)}>
                  Restore…
                </Button>
              </div>
            ))}
          </div>
        )}
      </div>
    </>
  );
}
