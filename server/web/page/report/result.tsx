// One function of a report, or one step of it.

import { useState } from "preact/hooks";
import { reportPath, withQuery } from "../api";
import { Fetched } from "../fetched";
import { Name } from "../ir/name";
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
import { ControlFlow, mostBlocks } from "./graph";
import { OutcomeCard } from "./outcome";
import { NamedValues } from "./values";

/** A position in the function's steps, or all of them together. */
export type StepChoice = number | "all";

const fewSteps = 12;

function Steps(props: { steps: Step[]; chosen: StepChoice; choose: (step: StepChoice) => void }) {
  const { steps, chosen, choose } = props;
  const [showsAll, setShowsAll] = useState(false);
  const isLong = steps.length > fewSteps;
  const shown = [...steps.entries()].filter(
    ([index, step]) => !isLong || showsAll || index === chosen || step.verdict === "refuted",
  );
  return (
    <ol class="bar steps" aria-label="Steps">
      <li>
        <button type="button" aria-pressed={chosen === "all"} onClick={() => choose("all")}>
          Input to output
        </button>
      </li>
      {shown.map(([index, { name, verdict }]) => (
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
      {isLong && (
        <li>
          <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${steps.length} steps`}
          </button>
        </li>
      )}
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
  const blocksOf = (side: Side) => listings[side]?.blocks ?? [];
  const mostOnASide = Math.max(...sides.map((side) => blocksOf(side).length));
  const hasGraphs =
    mostOnASide > 1 && (mostOnASide <= mostBlocks || sides.every((side) => example?.[side].path));
  return (
    <div class="comparison">
      <Diff {...props} />
      {hasGraphs && (
        <div class="graphs">
          {sides
            .filter((side) => listings[side])
            .map((side) => (
              <ControlFlow
                key={side}
                side={side}
                title={titles[side]}
                blocks={blocksOf(side)}
                example={example}
              />
            ))}
        </div>
      )}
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
          @<Name text={result.function} />
          {result.target_function && (
            <>
              {" "}
              → @<Name text={result.target_function} />
            </>
          )}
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
