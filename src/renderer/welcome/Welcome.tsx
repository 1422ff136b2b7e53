import { ClipboardPaste, FlaskConical, FolderOpen, type LucideIcon } from "lucide-react";
import { startTransition, useActionState } from "react";
import icon from "../../../assets/icon.svg";
import { chooseImport, openSample } from "../actions/library.ts";
import { LinkButton } from "../controls/Button.tsx";
import { Spinner } from "../controls/states.tsx";
import { openDialog } from "../state/dialogs.ts";
import "./welcome.css";

export function Welcome() {
  const [, open, opening] = useActionState(openSample, false);
  return (
    <main className="welcome">
      <img src={icon} alt="" width={88} height={88} />
      <h1>Welcome to Path Manager</h1>
      <p className="soft">
        A path is a lesson’s web pages, in order, with your notes. Path Manager tells you which pages changed or died,
        finds where they went, and repairs the lesson.
      </p>
      <div className="welcome-ways">
        <Way
          icon={FlaskConical}
          title="Try the sample lesson"
          busy={opening}
          onClick={() => opening || startTransition(open)}
        >
          See a lesson break and get fixed. It takes a minute and needs no internet.
        </Way>
        <Way icon={FolderOpen} title="Import a file" onClick={() => chooseImport("files")}>
          Bookmarks, a handout, slides, a spreadsheet, or a Canvas or Moodle export.
        </Way>
        <Way icon={ClipboardPaste} title="Paste links" onClick={() => openDialog("PasteDialog", {})}>
          A list of addresses, any text with links in it, or the address of a page of links.
        </Way>
      </div>
      <p className="soft">
        You can also drop a file on this window, or{" "}
        <LinkButton onClick={() => openDialog("PathDialog", {})}>start with an empty path</LinkButton>.
      </p>
    </main>
  );
}

interface WayProps {
  icon: LucideIcon;
  title: string;
  busy?: boolean;
  onClick: () => void;
  children: string;
}

function Way({ icon: Icon, title, busy, onClick, children }: WayProps) {
  return (
    <button type="button" onClick={onClick}>
      {busy ? <Spinner /> : <Icon />}
      <strong>{title}</strong>
      <span className="soft">{children}</span>
    </button>
  );
}
