import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, call, reportPath } from "../api";
import { Fetched } from "../fetched";
import { linkTo, ReportView } from "../report/view";
import type { Report } from "../types";
import { sentence } from "../words";
import { type Editing, Options, Task } from "./controls";
import { type Draft, draftOf, requestBody, saveDraft, savedDraft } from "./draft";
import { Editor } from "./editor";
import { firstDraft } from "./examples";

/** Where a run stands. It has none of these before the first one. */
interface Run {
  request?: AbortController;
  report?: Report;
  error?: Error;
}

function describe(error: Error) {
  if (!(error instanceof ApiError) || !error.line) return sentence(error.message);
  const file = error.file === "target" ? " of the target" : "";
  return `Line ${error.line}${file}${error.column ? `, column ${error.column}` : ""}: ${error.message}`;
}

function Editors({ draft, edit, error }: Editing & { error?: Error }) {
  const pane = (file: "source" | "target" | "ir", title: string) => (
    <Editor
      key={title}
      title={title}
      text={draft[file]}
      error={error instanceof ApiError && error.file === file && error.line ? error : undefined}
      onEdit={(text) => edit({ [file]: text })}
    />
  );
  const pair = draft.hasSecondFile
    ? [pane("source", "Source IR"), pane("target", "Target IR, with the same function names")]
    : pane("source", "IR with @src and @tgt");
  return <div class="panes">{draft.kind === "check" ? pair : pane("ir", "IR to rewrite")}</div>;
}

function Answer({ report }: { report: Report }) {
  const { id } = report;
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={top}>
      <ReportView
        report={report}
        heading={(selection) => id && <a href={linkTo(id, selection)}>Permanent link</a>}
      />
    </div>
  );
}

function Playground({ opened }: { opened?: Partial<Draft> }) {
  const [draft, setDraft] = useState<Draft>(() => ({ ...firstDraft, ...(opened ?? savedDraft()) }));
  const [run, setRun] = useState<Run>({});
  const editing = { draft, edit: (change: Partial<Draft>) => setDraft((old) => ({ ...old, ...change })) };
  useEffect(() => saveDraft(draft), [draft]);
  // From here on a reload must bring back the draft, not the report that it began as.
  useEffect(() => history.replaceState(null, "", "/"), []);

  const stop = () => {
    run.request?.abort();
    setRun({});
  };
  const prove = async (event: Event) => {
    event.preventDefault();
    stop();
    const request = new AbortController();
    setRun({ request });
    try {
      setRun({ report: await call<Report>(`/v1/${draft.kind}`, request.signal, requestBody(draft)) });
    } catch (error) {
      if (!request.signal.aborted) setRun({ error: error as Error });
    }
  };
  const proveOnShortcut = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (event.currentTarget as HTMLFormElement).requestSubmit();
  };

  return (
    <>
      <h1 class="unseen">Playground</h1>
      <form class="playground" onSubmit={prove} onKeyDown={proveOnShortcut}>
        <Task {...editing} />
        <Editors {...editing} error={run.error} />
        <div class="bar">
          <button type="submit" class="primary" aria-keyshortcuts="Control+Enter">
            Prove <kbd>Ctrl+Enter</kbd>
          </button>
          <Options {...editing} />
        </div>
      </form>
      <p role="status" class={run.request ? "" : "unseen"}>
        {run.request && (
          <>
            Proving…{" "}
            <button type="button" onClick={stop}>
              Stop waiting
            </button>
          </>
        )}
        {run.report && `The verdict is ${run.report.verdict}.`}
      </p>
      {run.error && (
        <p role="alert" class="problem">
          {describe(run.error)}
        </p>
      )}
      {run.report && <Answer report={run.report} />}
    </>
  );
}

function FromReport({ id, report }: { id: string; report: Report }) {
  return (
    <Fetched<{ files: { text?: string }[] }> path={`${reportPath(id)}/files`}>
      {({ files }) => {
        const texts = files.flatMap((file) => file.text ?? []);
        if (texts.length === files.length) return <Playground opened={draftOf(report, texts)} />;
        return (
          <p role="alert" class="problem">
            This report's input is not UTF-8 text. <code>verifold show {id} --input 1 | llvm-dis</code> prints
            bitcode as text.
          </p>
        );
      }}
    </Fetched>
  );
}

const openedReport = new URLSearchParams(location.search).get("report");

export function Page() {
  if (!openedReport) return <Playground />;
  return (
    <Fetched<Report> path={reportPath(openedReport)}>
      {(report) => <FromReport id={openedReport} report={report} />}
    </Fetched>
  );
}
