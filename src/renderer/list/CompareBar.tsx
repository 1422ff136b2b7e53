import type { Against, Algorithm } from "../../shared/change.ts";
import { changeSettings } from "../state/library.ts";
import { useAnswer } from "../state/useAnswer.ts";

/** Which signature the flags and colours compare against, and by which algorithm. */
export function CompareBar() {
  const { value: settings } = useAnswer("settings");
  return (
    <div className="compare-bar">
      {settings && (
        <>
          <label>
            Changes since
            <select
              value={settings.against}
              onChange={({ target }) => changeSettings({ against: target.value as Against })}
            >
              <option value="approved">I approved it</option>
              <option value="original">the original</option>
              <option value="previous">the previous check</option>
            </select>
          </label>
          <label>
            Measure
            <select
              value={settings.algorithm}
              onChange={({ target }) => changeSettings({ algorithm: target.value as Algorithm })}
            >
              <option value="proportional">Proportional</option>
              <option value="johnson">Johnson</option>
            </select>
          </label>
        </>
      )}
    </div>
  );
}
