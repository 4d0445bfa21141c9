// One function of a report, or one step of it.

import { reportPath, withQuery } from "../api";
import { Fetched } from "../fetched";
import {
  type Counterexample,
  type Listings,
  type Report,
  type Result,
  type Side,
  type Step,
  sides,
} from "../types";
import { capitalised } from "../words";
import { Diff } from "./diff";
import { ControlFlow } from "./graph";
import { OutcomeCard } from "./outcome";
import { NamedValues } from "./values";

/** A position in the function's steps, or all of them together. */
export type StepChoice = number | "all";

function Steps(props: { steps: Step[]; chosen: StepChoice; choose: (step: StepChoice) => void }) {
  const { steps, chosen, choose } = props;
  return (
    <ol class="bar steps" aria-label="Steps">
      <li>
        <button type="button" aria-pressed={chosen === "all"} onClick={() => choose("all")}>
          Input to output
        </button>
      </li>
      {steps.map(({ name, verdict }, index) => (
        <li key={index} class={verdict}>
          {verdict === "proved" ? (
            <span title="proved">✓ {name}</span>
          ) : (
            <button type="button" aria-pressed={chosen === index} onClick={() => choose(index)}>
              {name}: {verdict}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

/** Stands in where there is no IR to set the values beside. */
function Traces({ example }: { example: Counterexample }) {
  return (
    <div class="traces">
      {sides.map((side) => (
        <section key={side} class="card">
          <h3>{capitalised(side)}</h3>
          {Number(example[side].path?.length) > 1 && (
            <p>
              Path: <code>{example[side].path?.join(" → ")}</code>
            </p>
          )}
          <NamedValues values={example[side].trace.filter((value) => !value.dead)} />
        </section>
      ))}
    </div>
  );
}

function Comparison(props: { listings: Listings; titles: Record<Side, string>; example?: Counterexample }) {
  const { listings, titles, example } = props;
  const graphs = sides.map((side) => {
    const blocks = listings[side]?.blocks;
    return (
      blocks && <ControlFlow key={side} side={side} title={titles[side]} blocks={blocks} example={example} />
    );
  });
  return (
    <div class="comparison">
      <Diff {...props} />
      {sides.some((side) => Number(listings[side]?.blocks.length) > 1) && <div class="graphs">{graphs}</div>}
    </div>
  );
}

function Evidence({ report, result, chosen }: { report: Report; result: Result; chosen: StepChoice }) {
  const step = chosen === "all" ? undefined : result.steps?.[chosen];
  // A function's counterexample is that of one step, and does not fit its input and output.
  const example = (step ?? (report.kind === "check" ? result : undefined))?.counterexample;
  const traces = example && <Traces example={example} />;
  if (!report.id || (step && !step.source_ir))
    return (
      <>
        <p class="quiet">
          {report.id
            ? "The report keeps no IR for this step."
            : "This server keeps no reports, so there is no diff and no link."}
        </p>
        {traces}
      </>
    );
  const titles = step
    ? { source: `Source, before ${step.name}`, target: `Target, after ${step.name}` }
    : report.kind === "check"
      ? { source: "Source", target: "Target" }
      : { source: "Input", target: "Output" };
  const path = withQuery(`${reportPath(report.id)}/listing`, {
    function: result.function,
    step: step && chosen,
  });
  return (
    <Fetched<Listings> key={path} path={path} fallback={traces}>
      {(listings) => <Comparison listings={listings} titles={titles} example={example} />}
    </Fetched>
  );
}

export function ResultView(props: {
  report: Report;
  result: Result;
  step?: StepChoice;
  chooseStep: (step: StepChoice) => void;
}) {
  const { report, result, chooseStep } = props;
  const steps = result.steps ?? [];
  const decider = steps.findIndex((step) => step.verdict === result.verdict && step.verdict !== "proved");
  const asked = props.step ?? (result.verdict === "refuted" ? decider : "all");
  const chosen = asked !== "all" && steps[asked] ? asked : "all";
  const step = chosen === "all" ? undefined : steps[chosen];
  const blamed = step ?? steps[decider];
  return (
    <>
      <OutcomeCard outcome={step ?? result} options={report.options}>
        <span class="name">
          @{result.function}
          {result.target_function && ` → @${result.target_function}`}
        </span>
        {blamed && (
          <span>
            at <span class="name">{blamed.name}</span>
          </span>
        )}
        {result.file && (
          <span class="quiet">
            {result.file}
            {result.line && `:${result.line}`}
          </span>
        )}
      </OutcomeCard>
      {steps.length > 0 && <Steps steps={steps} chosen={chosen} choose={chooseStep} />}
      <Evidence report={report} result={result} chosen={chosen} />
    </>
  );
}
