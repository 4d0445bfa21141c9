import { useState } from "preact/hooks";
import type { NamedValue } from "../types";

function tone(value: string) {
  if (/\bpoison\b|^undefined behaviour$/.test(value)) return "bad";
  return /\bundef\b/.test(value) ? "doubtful" : "";
}

export function Value({ value, differs }: { value: string; differs?: boolean }) {
  return <span class={`value ${tone(value) || (differs ? "doubtful" : "")}`}>{value}</span>;
}

const shortSeries = 4;

/** What one instruction gave, each time that it ran. A long series shows its start, its end and `focus`. */
export function Series(props: { values: NamedValue[]; others?: NamedValue[]; focus?: number }) {
  const { values, others, focus } = props;
  const [isWhole, setWhole] = useState(false);
  // In nested loops, several values have one iteration's number.
  const isFocus = (value: NamedValue) => value.iteration === focus;
  const liveFocus = values.findLastIndex((value) => isFocus(value) && !value.dead);
  const third = focus === undefined ? 1 : liveFocus < 0 ? values.findLastIndex(isFocus) : liveFocus;
  const isShown = (index: number) =>
    isWhole || values.length <= shortSeries || index === 0 || index === values.length - 1 || index === third;
  const isPlainCount = values.every(({ iteration }, index) => iteration === index + 1 && isShown(index));
  return (
    <span class="series">
      {values.map(({ value, iteration }, index) => {
        if (!isShown(index))
          return (
            isShown(index - 1) && (
              <button
                key={index}
                type="button"
                class="more"
                aria-label={`Show all ${values.length} values`}
                onClick={() => setWhole(true)}
              >
                …
              </button>
            )
          );
        const other = others?.[index];
        return (
          <span key={index} class="visit">
            {iteration && !isPlainCount && <small title={`Iteration ${iteration}`}>#{iteration}</small>}
            <Value value={value} differs={other && other.iteration === iteration && other.value !== value} />
          </span>
        );
      })}
    </span>
  );
}

export function NamedValues({ values }: { values: NamedValue[] }) {
  return (
    <ul class="named">
      {values.map(({ name, type, value, irrelevant, iteration }, index) => (
        <li key={index} class={irrelevant ? "quiet" : ""}>
          <span class="quiet">{type}</span> {name} = <Value value={value} />
          {irrelevant && <i> does not matter</i>}
          {iteration && <span class="quiet"> in iteration {iteration}</span>}
        </li>
      ))}
    </ul>
  );
}
