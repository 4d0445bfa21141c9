// Sets the two sides' lines beside each other, and chooses the rows to show at first.

import { diffArrays } from "diff";
import type { Line } from "./lines";

export interface Row {
  source?: Line;
  target?: Line;
  isChanged: boolean;
  /** The source's text in the target's numbering, and the reverse. */
  restated?: { source: string; target: string };
}

type Pair = [Line | undefined, Line | undefined];

const alignmentMilliseconds = 1000;
const numbered = /[%#!]\d+\b|^\d+(?=:$)/g;
/** A string or a quoted name is never renumbered. */
const numberedOrQuoted = new RegExp(`"[^"]*"|${numbered.source}`, "g");

/** Pairs the lines with equal keys, in order, and leaves each stretch between them to `pairRest`. */
function pairBy(
  key: (line: Line) => string,
  source: Line[],
  target: Line[],
  pairRest: (source: Line[], target: Line[]) => Pair[],
) {
  const parts = diffArrays(source.map(key), target.map(key), { timeout: alignmentMilliseconds }) ?? [];
  const stretches: Pair[][] = [];
  const paired = { source: 0, target: 0 };
  const seen = { source: 0, target: 0 };
  for (const { added, removed, count } of parts) {
    if (!added && !removed) {
      stretches.push(
        pairRest(source.slice(paired.source, seen.source), target.slice(paired.target, seen.target)),
      );
      paired.source = seen.source + count;
      paired.target = seen.target + count;
      stretches.push(
        inOrder(source.slice(seen.source, paired.source), target.slice(seen.target, paired.target)),
      );
    }
    if (!added) seen.source += count;
    if (!removed) seen.target += count;
  }
  stretches.push(pairRest(source.slice(paired.source), target.slice(paired.target)));
  return stretches.flat();
}

function inOrder(source: Line[], target: Line[]): Pair[] {
  return Array.from({ length: Math.max(source.length, target.length) }, (_, at) => [source[at], target[at]]);
}

const withoutNumbers = (line: Line) => line.text.replace(numbered, "%");

/** What a line is still known by after it has been edited: its name, or else its first word. */
function role({ kind, name, text }: Line) {
  if (name && !/^.\d+$/.test(name)) return name;
  return kind === "label" ? kind : `${kind} ${text.replace(/^.\d+ = /, "").split(" ", 1)[0]}`;
}

function renumberer(pairs: Pair[]) {
  const names = new Map(pairs.map(([from, to]) => [from?.name, to?.name]));
  return (text: string) =>
    text.replace(numberedOrQuoted, (number) => {
      const isLabel = /^\d/.test(number);
      const name = isLabel ? `%${number}` : number;
      // A value that the other side lacks must not pass for the one that has its number there.
      return (names.has(name) ? (names.get(name) ?? "%?") : name).slice(isLabel ? 1 : 0);
    });
}

const withoutFunctionName = (line: Line, text: string) =>
  line.kind === "frame" ? text.replace(/@("[^"]*"|[^(]*)/, "@") : text;

/** One more unnamed value renumbers all that follow it, which is no change. */
export function rowsOf(sourceLines: Line[], targetLines: Line[]): Row[] {
  const pairs = pairBy(withoutNumbers, sourceLines, targetLines, (source, target) =>
    source.length && target.length ? pairBy(role, source, target, inOrder) : inOrder(source, target),
  );
  const asTarget = renumberer(pairs);
  const asSource = renumberer(pairs.map(([source, target]) => [target, source]));
  return pairs.map(([source, target]) => {
    if (!source || !target) return { source, target, isChanged: true };
    const restated = { source: asTarget(source.text), target: asSource(target.text) };
    const isChanged =
      withoutFunctionName(source, restated.source) !== withoutFunctionName(target, target.text);
    return { source, target, isChanged, restated };
  });
}

const shortFunction = 40;
const fewValues = 15;
const surroundings = 3;
const mostChanges = 300;
/** With a fault to show, the changes far from it are a distraction. */
const mostChangesNearFault = 12;

/** Whether each row shows before any is unfolded: the point of divergence, the changes that ran, and the live values. */
export function rowsShownAtFirst(rows: Row[]): boolean[] {
  const where = (holds: (row: Row) => unknown) => rows.flatMap((row, index) => (holds(row) ? [index] : []));
  const isContext = (row: Row) => (row.source ?? row.target)?.kind === "context";
  const code = where((row) => !isContext(row));
  const parting = where((row) => row.source?.divergence ?? row.target?.divergence);
  const live = where((row) =>
    [row.source, row.target].some((line) => line?.values.some((value) => !value.dead)),
  );
  const distance = (index: number) => Math.abs(index - (parting[0] ?? 0));
  const isSkipped = (row: Row) => [row.source, row.target].every((line) => !line || line.isSkipped);
  const changed = where((row) => row.isChanged && !isSkipped(row))
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, parting.length ? mostChangesNearFault : mostChanges);

  const shown = new Set([0, ...changed, ...(code.length <= shortFunction ? code : [])]);
  if (live.length <= fewValues) for (const index of live) shown.add(index);
  for (const index of [...parting, ...changed].filter((index) => index < code.length))
    for (let near = index - surroundings; near <= index + surroundings && near < code.length; ++near)
      shown.add(near);
  // Folding away one row saves nothing.
  return rows.map(
    (row, index) => shown.has(index) || (!isContext(row) && shown.has(index - 1) && shown.has(index + 1)),
  );
}
