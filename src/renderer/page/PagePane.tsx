import { ChartNoAxesColumn } from "lucide-react";
import type { PageDetail } from "../../shared/views.ts";
import { preview } from "../actions/library.ts";
import { pageMenu } from "../actions/pages.ts";
import { call } from "../bridge.ts";
import { Glimpse } from "../comparison/Glimpse.tsx";
import { Button } from "../controls/Button.tsx";
import { MoreButton } from "../controls/MoreButton.tsx";
import { NameField } from "../controls/NameField.tsx";
import { Waiting } from "../controls/states.tsx";
import { flagOf } from "../list/Marker.tsx";
import { openDialog } from "../state/dialogs.ts";
import { edit } from "../state/library.ts";
import { useAnswer } from "../state/useAnswer.ts";
import { ago } from "../words.ts";
import { nextStep } from "./nextStep.ts";
import { IgnoredParts, Note, PinnedPassage, Whereabouts } from "./sections.tsx";
import { Timeline } from "./Timeline.tsx";
import "./page.css";

export function PagePane({ id }: { id: number }) {
  const { value: page, problem } = useAnswer("page", id);
  if (!page) return <Waiting problem={problem} />;
  return (
    <div key={page.id} className="pane-body stack roomy">
      <div>
        <div className="page-title">
          <h2 className="visually-hidden">{page.title}</h2>
          <div className="grow">
            <NameField
              label="Title"
              name={page.ownTitle || page.title}
              placeholder={page.title}
              save={(title) => edit(call("editPage", page.id, { title }))}
            />
          </div>
          <MoreButton quiet title="More for this page" menu={pageMenu([page])} />
        </div>
        <button type="button" className="link page-address clipped" title="Preview" onClick={() => preview(page.url)}>
          {page.url}
        </button>
      </div>
      <NextStep page={page} />
      {flagOf(page) && <Glimpse page={page} />}
      <Note page={page} />
      <PinnedPassage page={page} />
      <IgnoredParts page={page} />
      <Whereabouts page={page} />
      <Timeline page={page} />
      {page.versions.length > 0 && (
        <Button small icon={ChartNoAxesColumn} onClick={() => openDialog("DetailsDialog", { pageId: page.id })}>
          Details
        </Button>
      )}
    </div>
  );
}

function NextStep({ page }: { page: PageDetail }) {
  const { tone, title, actions } = nextStep(page);
  return (
    <div className={`next-step ${tone}`}>
      <div className="line">
        <h3 className="grow">{title}</h3>
        {page.checkedAt !== null && <span className="hint">Checked {ago(page.checkedAt)}</span>}
      </div>
      <p>{page.sentence}</p>
      {page.concern === "moved" && <p className="hint">{page.movedTo}</p>}
      {actions.length > 0 && (
        <div className="line wrap">
          {actions.map(({ label, run }, index) => (
            <Button key={label} primary={index === 0} onClick={run}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
