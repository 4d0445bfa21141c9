import { diffArrays } from "diff";
import { Name } from "./name";
import { tokenize } from "./tokens";

/** An initialiser can be megabytes on one line. */
const longestLine = 2000;
const shortened = (text: string) => (text.length > longestLine ? `${text.slice(0, longestLine)}…` : text);

/** The positions of the tokens that only `own` has. None if so many differ that marking them says nothing. */
function changedTokens(own: string[], other: string[]) {
  const changed = new Set<number>();
  let position = 0;
  for (const part of diffArrays(other, own, { maxEditLength: 60 }) ?? []) {
    if (part.removed) continue;
    for (const token of part.value) {
      if (part.added && token.trim()) changed.add(position);
      ++position;
    }
  }
  return changed.size > own.filter((token) => token.trim()).length * 0.6 ? new Set() : changed;
}

/** Highlighted IR. What `against` lacks is marked. */
export function Code({ text, against }: { text: string; against?: string }) {
  const tokens = tokenize(shortened(text));
  const changed =
    against === undefined
      ? undefined
      : changedTokens(
          tokens.map((token) => token.text),
          tokenize(shortened(against)).map((token) => token.text),
        );
  return (
    <code>
      {tokens.map(({ text, kind }, position) => {
        const Element = changed?.has(position) ? "mark" : "span";
        if (kind === "plain" && Element === "span") return text;
        return (
          <Element key={position} class={`ir-${kind}`}>
            {kind === "local" || kind === "global" ? <Name text={text} /> : text}
          </Element>
        );
      })}
    </code>
  );
}
