import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { withQuery } from "../api";
import { LabelLinks } from "../labels";
import { type Report, type Result, verdicts } from "../types";
import { counted, localTime } from "../words";
import { Badge } from "./outcome";
import { ResultView, type StepChoice } from "./result";

/** What is on show. By default, the first function with the worst verdict, at the step that decided it. */
export interface Selection {
  function?: string;
  step?: StepChoice;
}

export const linkTo = (id: string, selection: Selection) => withQuery(`/r/${id}`, { ...selection });

function FunctionPicker(props: { results: Result[]; chosen: Result; choose: (name: string) => void }) {
  const { results, chosen, choose } = props;
  const groups = useMemo(
    () =>
      verdicts
        .map((verdict) => ({ verdict, members: results.filter((result) => result.verdict === verdict) }))
        .filter(({ members }) => members.length > 0),
    [results],
  );
  const options = useMemo(
    () =>
      groups.map(({ verdict, members }) => (
        <optgroup key={verdict} label={verdict}>
          {members.map(({ function: name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </optgroup>
      )),
    [groups],
  );
  return (
    <div class="bar picker">
      <select
        aria-label="Function"
        value={chosen.function}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {options}
      </select>
      <span>of {counted(results.length, "function")}:</span>
      {groups.map(({ verdict, members }) => (
        <span key={verdict}>
          {members.length} <Badge verdict={verdict} />
        </span>
      ))}
    </div>
  );
}

function download(name: string, text: string) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  URL.revokeObjectURL(link.href);
}

function Provenance({ report }: { report: Report }) {
  const { id = "report", ir, versions, options } = report;
  const listed = (entries: object) =>
    Object.entries(entries)
      .map(([key, value]) => `${key}=${value}`)
      .join(", ");
  return (
    <footer>
      <div class="bar">
        {ir && (
          <button type="button" onClick={() => download(`${id}.ll`, ir)}>
            Download the rewritten module
          </button>
        )}
        <button type="button" onClick={() => download(`${id}.json`, JSON.stringify(report, null, 2))}>
          Download the report
        </button>
      </div>
      <details class="quiet">
        <summary>Options and versions</summary>
        <p>{listed(options)}</p>
        <p>{listed(versions)}</p>
      </details>
    </footer>
  );
}

export function ReportView(props: {
  report: Report;
  initial?: Selection;
  onSelect?: (selection: Selection) => void;
  /** What opens the line above the verdict. */
  heading: (selection: Selection) => ComponentChildren;
}) {
  const { report, onSelect, heading } = props;
  const [selection, setSelection] = useState(props.initial ?? {});
  const select = (chosen: Selection) => {
    setSelection(chosen);
    onSelect?.(chosen);
  };
  const named = report.results.find((result) => result.function === selection.function);
  const result = named ?? report.results.find((result) => result.verdict === report.verdict);
  return (
    <article class="report">
      <div class="bar">
        {heading(selection)}
        {report.options.passes && <code>{report.options.passes}</code>}
        <LabelLinks labels={report.labels} />
        {report.created && (
          <time class="quiet last" dateTime={report.created}>
            {localTime(report.created)}
          </time>
        )}
      </div>
      {selection.function !== undefined && !named && (
        <p role="alert" class="problem">
          This report has no function @{selection.function}.
        </p>
      )}
      {result && report.results.length > 1 && (
        <FunctionPicker
          results={report.results}
          chosen={result}
          choose={(name) => select({ function: name })}
        />
      )}
      {result && (
        <ResultView
          report={report}
          result={result}
          step={selection.step}
          chooseStep={(step) => select({ function: result.function, step })}
        />
      )}
      <Provenance report={report} />
    </article>
  );
}
