import { Plus, RefreshCw, Route } from "lucide-react";
import type { Overview } from "../../shared/views.ts";
import { check } from "../actions/library.ts";
import { pathsMenu } from "../actions/paths.ts";
import { call } from "../bridge.ts";
import { Button, LinkButton } from "../controls/Button.tsx";
import { Gradually } from "../controls/Gradually.tsx";
import { MoreButton } from "../controls/MoreButton.tsx";
import { NameField } from "../controls/NameField.tsx";
import { ScreenHead } from "../frame/ScreenHead.tsx";
import { openDialog } from "../state/dialogs.ts";
import { edit } from "../state/library.ts";
import { showPath } from "../state/place.ts";
import { classDay, count, pathName } from "../words.ts";

export function CourseScreen({ overview, id }: { overview: Overview; id: number }) {
  const course = overview.courses.find((other) => other.id === id)!;
  const paths = overview.paths.filter(({ courseId }) => courseId === id);
  // An empty name is only a moment between the old name and the new.
  const rename = async (name: string) => !name.trim() || edit(call("renameCourse", id, name));
  return (
    <>
      <ScreenHead
        title={course.name}
        titleField={<NameField label="Course name" name={course.name} placeholder={course.name} save={rename} />}
        about={`A course of ${count(paths.length, "path")}`}
        actions={
          <>
            <Button icon={RefreshCw} onClick={() => check({ pathIds: paths.map((path) => path.id) })}>
              Check course
            </Button>
            <Button icon={Plus} onClick={() => openDialog("PathDialog", { course })}>
              Add a path
            </Button>
            <MoreButton title="More for this course" menu={pathsMenu(paths)} />
          </>
        }
      />
      <div className="screen-body">
        <div className="card">
          <Gradually items={paths}>
            {(path) => (
              <div key={path.id} className="line">
                <Route className="soft" />
                <div className="grow">
                  <LinkButton onClick={() => showPath(path.id)}>{pathName(path)}</LinkButton>
                  <span className="hint">
                    {count(path.pages, "page")}
                    {path.classDate && ` · class on ${classDay(path.classDate)}`}
                  </span>
                </div>
                {path.putAway && <span className="tag grey">Put away</span>}
                {path.broken > 0 && <span className="tag red">{path.broken} broken</span>}
                {path.attention > path.broken && (
                  <span className="tag yellow">{path.attention - path.broken} to look at</span>
                )}
              </div>
            )}
          </Gradually>
        </div>
      </div>
    </>
  );
}
