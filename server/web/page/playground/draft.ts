// What the playground's form holds, and the request that it stands for.

import type { Kind, Labels, Report } from "../types";

export interface Draft {
  kind: Kind;
  /** For `check`: both functions, or the sources if there is a second file. */
  source: string;
  target: string;
  hasSecondFile: boolean;
  /** For `fold` and `opt`. */
  ir: string;
  /** Names or families, with commas between them. */
  folds: string;
  passes: string;
  timeout: string;
  labels: string;
  no_undef_inputs: boolean;
  no_poison_inputs: boolean;
  suggest_flags: boolean;
  ignore_cost: boolean;
}

const listed = (text: string) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

function parseLabels(text: string): Labels {
  const labels = new Map<string, string>();
  for (const label of listed(text)) {
    const [, key, value = ""] = /^([^=]+)=(.*)$/.exec(label) ?? [];
    if (!key) throw new Error(`a label must be KEY=VALUE, not ${label}`);
    if (labels.has(key)) throw new Error(`the label ${key} is given twice`);
    labels.set(key, value);
  }
  return Object.fromEntries(labels);
}

export function requestBody(draft: Draft) {
  const { kind, source, ir, passes } = draft;
  const inputs = {
    check: { source, target: draft.hasSecondFile ? draft.target : undefined },
    fold: { ir, folds: listed(draft.folds) },
    opt: { ir, passes },
  };
  // What is left out gets the server's default, which may be lower than the usual one.
  const options = {
    timeout: draft.timeout ? Number(draft.timeout) : undefined,
    no_undef_inputs: draft.no_undef_inputs,
    no_poison_inputs: draft.no_poison_inputs,
    suggest_flags: (kind === "check" && draft.suggest_flags) || undefined,
    ignore_cost: (kind === "fold" && draft.ignore_cost) || undefined,
  };
  return { ...inputs[kind], options, labels: parseLabels(draft.labels) };
}

/** The labels stay behind: an experiment is not part of the pull request that it started from. */
export function draftOf({ kind, options }: Report, [first = "", second]: string[]): Partial<Draft> {
  return {
    kind,
    ...(kind === "check"
      ? { source: first, target: second ?? "", hasSecondFile: second !== undefined }
      : { ir: first }),
    ...(kind === "opt" && { passes: options.passes }),
    folds: options.fold?.join(",") ?? "",
    no_undef_inputs: options.no_undef_inputs === true,
    no_poison_inputs: options.no_poison_inputs === true,
    suggest_flags: options.suggest_flags === true,
    ignore_cost: options.ignore_cost === true,
  };
}

const key = "verifold.draft";

export const savedDraft = (): Partial<Draft> => JSON.parse(sessionStorage.getItem(key) ?? "{}");

export function saveDraft(draft: Draft) {
  try {
    sessionStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // It is over the quota, and an older draft must not come back in its place.
    sessionStorage.removeItem(key);
  }
}
