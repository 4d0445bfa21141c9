import type { ComponentChild } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Code } from "../ir/code";
import { type Counterexample, type Listings, type Side, sides } from "../types";
import { counted } from "../words";
import { type Line, linesOf } from "./lines";
import { type Row, rowsOf, rowsShownAtFirst } from "./rows";
import { Series } from "./values";

const unfoldedAtOnce = 500;
const otherSide = { source: "target", target: "source" } as const;
const signs = { source: "−", target: "+" };

interface Display {
  example?: Counterexample;
  showsDead: boolean;
}

function shownValues(line: Line | undefined, { showsDead }: Display) {
  // Hiding only some iterations would make a series look shorter than it is.
  return line && (showsDead || line.values.some((value) => !value.dead)) ? line.values : [];
}

function Cell({ row, side, display }: { row: Row; side: Side; display: Display }) {
  const line = row[side];
  if (!line) return <td class={`${side} absent`} />;
  const other = row[otherSide[side]];
  const values = shownValues(line, display);
  const isCounterpart = !row.isChanged || other?.name === line.name;
  const states = [
    side,
    row.isChanged && "changed",
    line.isSkipped && "skipped",
    line.divergence && "parting",
  ];
  return (
    <td
      class={states.filter(Boolean).join(" ")}
      id={line.divergence?.rank === 0 ? "divergence" : undefined}
      tabIndex={line.divergence && -1}
    >
      <div class={`line ${line.kind}`}>
        <span class="sign">{row.isChanged && signs[side]}</span>
        <Code text={line.text} against={row.isChanged ? row.restated?.[otherSide[side]] : undefined} />
        {values.length > 0 && (
          <Series
            values={values}
            others={isCounterpart ? other?.values : undefined}
            focus={display.example?.divergence?.iteration}
          />
        )}
        {line.remark && <span class="remark">{line.remark}</span>}
      </div>
      {line.divergence && (
        <p class="callout">
          The sides part{" "}
          {line.divergence.candidates > 1
            ? `at one of ${line.divergence.candidates} lines like this`
            : "here"}
          {line.divergence.iteration && `, in iteration ${line.divergence.iteration}`}.
        </p>
      )}
    </td>
  );
}

/** A narrow screen has one column, and shows such a row once. */
function isAlike({ source, target, isChanged }: Row, display: Display) {
  const [one, other] = [source, target].map((line) =>
    JSON.stringify([
      shownValues(line, display).map(({ value }) => value),
      line?.remark,
      line?.isSkipped,
      line?.divergence,
    ]),
  );
  return !isChanged && one === other;
}

function describeFolded(rows: Row[]) {
  const changed = rows.filter((row) => row.isChanged).length;
  if (changed) return `${counted(rows.length, "more line")}, ${changed} of them changed`;
  const isContext = rows.every((row) => row.source?.kind === "context");
  return `${counted(rows.length, "unchanged line")}${isContext ? " outside the function" : ""}`;
}

export function Diff(props: { listings: Listings; titles: Record<Side, string>; example?: Counterexample }) {
  const { listings, titles, example } = props;
  const rows = useMemo(
    () => rowsOf(linesOf(listings.source, "source", example), linesOf(listings.target, "target", example)),
    [listings, example],
  );
  const [shown, setShown] = useState(() => rowsShownAtFirst(rows));
  const [showsDead, setShowsDead] = useState(false);
  const display = { example, showsDead };

  // The button that had the focus goes away, so the first new row takes it.
  const unfolded = useRef<number>(undefined);
  const takeFocus = (element: HTMLElement | null) => {
    element?.focus({ preventScroll: true });
    unfolded.current = undefined;
  };
  const unfold = (start: number, end: number) => {
    unfolded.current = start;
    setShown([...shown].fill(true, start, Math.min(end, start + unfoldedAtOnce)));
  };

  const body: ComponentChild[] = [];
  for (const [index, row] of rows.entries()) {
    if (shown[index]) {
      body.push(
        <tr
          key={index}
          class={isAlike(row, display) ? "alike" : ""}
          tabIndex={-1}
          ref={index === unfolded.current ? takeFocus : undefined}
        >
          {sides.map((side) => (
            <Cell key={side} row={row} side={side} display={display} />
          ))}
        </tr>,
      );
    } else if (shown[index - 1]) {
      const next = shown.indexOf(true, index);
      const end = next < 0 ? rows.length : next;
      body.push(
        <tr key={`fold ${index}`} class="fold">
          <td colSpan={2}>
            <button type="button" onClick={() => unfold(index, end)}>
              Show {describeFolded(rows.slice(index, end))}
            </button>
          </td>
        </tr>,
      );
    }
  }
  return (
    <div class="diff">
      <table aria-label="The source and the target">
        <thead>
          <tr>
            {sides.map((side) => (
              <th key={side} scope="col" class={side}>
                {titles[side]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{body}</tbody>
      </table>
      {sides.some((side) => example?.[side].trace.some((value) => value.dead)) && (
        <label class="quiet">
          <input type="checkbox" onChange={(event) => setShowsDead(event.currentTarget.checked)} /> Show the
          values that have no bearing on the fault
        </label>
      )}
    </div>
  );
}
