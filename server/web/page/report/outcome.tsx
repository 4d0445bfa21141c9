// The verdict in words, above the IR.

import type { ComponentChildren } from "preact";
import { Code } from "../ir/code";
import {
  type Counterexample,
  type Divergence,
  type Execution,
  type Outcome,
  type Report,
  sides,
  type Verdict,
} from "../types";
import { counted, duration, sentence } from "../words";
import { NamedValues, Value } from "./values";

export function Badge({ verdict }: { verdict: Verdict }) {
  return <span class={`badge ${verdict}`}>{verdict}</span>;
}

function Fact({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{title}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function List({ items }: { items: string[] }) {
  return (
    <ul>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

function Ending({ run }: { run: Execution }) {
  return (
    <>
      <Value value={run.result} />
      {run.calls && (
        <ol class="calls" aria-label="Calls">
          {run.calls.map((call, index) => (
            <li key={index}>
              <Code text={call} />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Parting({ divergence }: { divergence: Divergence }) {
  const { side, instruction, iteration, detail, cause } = divergence;
  const showLine = () => document.getElementById("divergence")?.focus();
  return (
    <Fact title={`Where they part, in the ${side}${iteration ? `, in iteration ${iteration}` : ""}`}>
      <button type="button" class="link" title="Go to this line" onClick={showLine}>
        <Code text={instruction.trim()} />
      </button>
      <p>
        {sentence(detail)} {cause && <strong>{sentence(cause)}</strong>}
      </p>
    </Fact>
  );
}

function Facts({ example }: { example: Counterexample }) {
  const { inputs, divergence, repairs } = example;
  const memory = example.memory?.filter((entry) => !entry.dead) ?? [];
  return (
    <>
      <dl class="facts">
        {inputs.length > 0 && (
          <Fact title="Inputs">
            <NamedValues values={inputs} />
          </Fact>
        )}
        {memory.length > 0 && (
          <Fact title="Memory">
            <NamedValues values={memory} />
          </Fact>
        )}
        {sides.map((side) => (
          <Fact key={side} title={`The ${side} gives`}>
            <Ending run={example[side]} />
          </Fact>
        ))}
      </dl>
      {(divergence || repairs) && (
        <dl class="facts advice">
          {divergence && <Parting divergence={divergence} />}
          {repairs && (
            <Fact title={repairs.length > 1 ? "Proved repairs, any one of" : "A proved repair"}>
              <List items={repairs} />
            </Fact>
          )}
        </dl>
      )}
    </>
  );
}

function headline(outcome: Outcome) {
  if (outcome.verdict !== "proved")
    return outcome.counterexample?.summary ?? outcome.reason ?? outcome.verdict;
  return outcome.method === "unchanged" ? "nothing changed" : "the target refines the source";
}

/** What narrows the verdict. */
function caveats(outcome: Outcome, options: Report["options"]) {
  const { bound, vscale_bound, assumes, counterexample } = outcome;
  const isRefuted = outcome.verdict === "refuted";
  return [
    outcome.source_always_ub && "The source has undefined behaviour on every input, so anything refines it.",
    bound !== undefined && `It holds for ${counted(bound, "iteration")} of each loop, with no proof beyond.`,
    vscale_bound !== undefined && `It holds up to vscale ${vscale_bound}.`,
    assumes && `It assumes ${assumes.join(", ")}.`,
    !isRefuted && options.no_undef_inputs && "It assumes that no input is undef.",
    !isRefuted && options.no_poison_inputs && "It assumes that no input is poison.",
    counterexample &&
      !counterexample.summary &&
      counterexample.needs !== "defined" &&
      `This needs an input that is ${counterexample.needs}.`,
  ].filter((caveat) => typeof caveat === "string");
}

export function OutcomeCard(props: {
  outcome: Outcome;
  options: Report["options"];
  children: ComponentChildren;
}) {
  const { outcome, options, children: subject } = props;
  const { verdict, counterexample, suggested_flags, cut_short, method, seconds, cached } = outcome;
  return (
    <section class={`card outcome ${verdict}`} aria-label="Verdict">
      <div class="bar">
        <Badge verdict={verdict} />
        {subject}
        <span class="quiet last">
          {[method, cached ? "cached" : duration(seconds)].filter(Boolean).join(", ")}
        </span>
      </div>
      <h2>{sentence(headline(outcome))}</h2>
      {caveats(outcome, options).map((caveat) => (
        <p key={caveat} class="caveat">
          {caveat}
        </p>
      ))}
      {counterexample && <Facts example={counterexample} />}
      {verdict === "proved" && (suggested_flags || options.suggest_flags) && (
        <dl class="facts advice">
          <Fact title="The target could also have">
            {suggested_flags ? <List items={suggested_flags} /> : "No further flag that could be proved."}
          </Fact>
        </dl>
      )}
      {cut_short && <p class="quiet">A longer timeout may find more to suggest.</p>}
    </section>
  );
}
