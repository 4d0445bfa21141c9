import { withQuery } from "./api";
import type { Labels } from "./types";

/** The labels that have a field of their own in the search. */
export const commonLabels = ["pr", "commit"];

function searchFor(key: string, value: string) {
  return withQuery("/search", commonLabels.includes(key) ? { [key]: value } : { label: `${key}=${value}` });
}

export function LabelLinks({ labels = {} }: { labels?: Labels }) {
  return (
    <>
      {Object.entries(labels).map(([key, value]) => (
        <a key={key} class="tag" href={searchFor(key, value)}>
          {key}={value}
        </a>
      ))}
    </>
  );
}
