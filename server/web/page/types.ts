// The parts of openapi.json that the page reads.

/** From the worst to the best. */
export const verdicts = ["refuted", "unsupported", "unknown", "bounded", "proved"] as const;
export type Verdict = (typeof verdicts)[number];
export const sides = ["source", "target"] as const;
export type Side = (typeof sides)[number];
export type Kind = "check" | "fold" | "opt";
export type Labels = Record<string, string>;

export interface NamedValue {
  name: string;
  type: string;
  value: string;
  irrelevant?: boolean;
  iteration?: number;
  dead?: boolean;
}

export interface Execution {
  result: string;
  trace: NamedValue[];
  path?: string[];
  calls?: string[];
}

export interface Divergence {
  side: Side;
  instruction: string;
  name?: string;
  block: string;
  position?: number;
  iteration?: number;
  detail: string;
  cause?: string;
}

export interface Counterexample extends Record<Side, Execution> {
  needs: "defined" | "poison" | "undef";
  summary?: string;
  inputs: NamedValue[];
  memory?: NamedValue[];
  divergence?: Divergence;
  repairs?: string[];
}

export interface Outcome {
  verdict: Verdict;
  reason?: string;
  method?: string;
  bound?: number;
  vscale_bound?: number;
  assumes?: string[];
  source_always_ub?: boolean;
  counterexample?: Counterexample;
  suggested_flags?: string[];
  cut_short?: boolean;
  seconds: number;
  cached?: boolean;
}

export interface Step extends Outcome {
  name: string;
  source_ir?: string;
}

export interface Result extends Outcome {
  function: string;
  target_function?: string;
  file?: string;
  line?: number;
  blame?: string;
  steps?: Step[];
}

export interface Report {
  id?: string;
  created?: string;
  kind: Kind;
  verdict: Verdict;
  versions: Record<string, string>;
  options: {
    timeout?: number;
    no_undef_inputs?: boolean;
    no_poison_inputs?: boolean;
    suggest_flags?: boolean;
    ignore_cost?: boolean;
    fold?: string[];
    passes?: string;
    [other: string]: unknown;
  };
  labels?: Labels;
  ir?: string;
  results: Result[];
}

export interface SearchItem extends Result {
  id: string;
  created: string;
  labels: Labels;
}

export interface Block {
  name: string;
  successors: string[];
  instructions: { text: string; name?: string }[];
}

export interface Listing {
  header: string;
  blocks: Block[];
  context: string[];
}

export type Listings = Partial<Record<Side, Listing>>;
