// A report's permanent page, /r/ID.

import { useEffect } from "preact/hooks";
import { reportPath, withQuery } from "../api";
import { Fetched } from "../fetched";
import type { Report } from "../types";
import { linkTo, ReportView, type Selection } from "./view";

function selectionIn(address: URLSearchParams): Selection {
  const step = address.get("step");
  return {
    function: address.get("function") ?? undefined,
    step: step === null ? undefined : step === "all" ? step : Number(step),
  };
}

function StoredReport({ id, report }: { id: string; report: Report }) {
  useEffect(() => {
    document.title = `${report.verdict} · ${id} · Verifold`;
  }, [id, report]);
  return (
    <ReportView
      report={report}
      initial={selectionIn(new URLSearchParams(location.search))}
      onSelect={(selection) => history.replaceState(null, "", linkTo(id, selection))}
      heading={() => (
        <>
          <h1>Report {id}</h1>
          <a href={withQuery("/", { report: id })}>Edit in the playground</a>
        </>
      )}
    />
  );
}

export function Page() {
  const id = location.pathname.slice("/r/".length);
  return (
    <Fetched<Report> path={reportPath(id)}>{(report) => <StoredReport id={id} report={report} />}</Fetched>
  );
}
