// The filters and the cursor are in the address, so that a search can be linked to, and Back pages back.

import { useEffect } from "preact/hooks";
import { withQuery } from "./api";
import { Fetched } from "./fetched";
import { Name } from "./ir/name";
import { commonLabels, LabelLinks } from "./labels";
import type { SearchItem } from "./types";
import { localTime, sentence } from "./words";

const pageLength = 25;
const fields = [
  { name: "pr", title: "Pull request", hint: "1234" },
  { name: "commit", title: "Commit", hint: "as it was labelled" },
  { name: "fold", title: "Fold or pass", hint: "instcombine" },
  { name: "function", title: "Function", hint: "@name" },
  { name: "label", title: "Other label", hint: "repo=llvm" },
];

function apiQuery(address: URLSearchParams) {
  const query = new URLSearchParams({ limit: String(pageLength) });
  for (const name of [...fields.map((field) => field.name), "cursor"]) {
    const value = address.get(name)?.trim();
    if (value && commonLabels.includes(name)) query.append("label", `${name}=${value}`);
    else if (value) query.append(name, value);
  }
  return query;
}

function Item({ item }: { item: SearchItem }) {
  return (
    <li class="card">
      <div class="bar">
        <a class="name" href={withQuery(`/r/${item.id}`, { function: item.function })}>
          @<Name text={item.function} />
        </a>
        {item.blame && (
          <span>
            at <code>{item.blame}</code>
          </span>
        )}
        <LabelLinks labels={item.labels} />
        <time class="quiet last" dateTime={item.created}>
          {localTime(item.created)}
        </time>
      </div>
      <p>{sentence(item.counterexample?.summary ?? item.reason ?? item.verdict)}</p>
    </li>
  );
}

function Items({ address, items, next }: { address: URLSearchParams; items: SearchItem[]; next?: string }) {
  const pageAt = (cursor?: string) => withQuery("/search", { ...Object.fromEntries(address), cursor });
  return (
    <>
      <ol class="found" aria-label="Counterexamples, newest first">
        {items.map((item) => (
          <Item key={`${item.id} ${item.function}`} item={item} />
        ))}
      </ol>
      {items.length === 0 && (
        <p role="status">
          {next
            ? "Nothing matches so far, but there are older ones to look through."
            : "No stored counterexample matches."}
        </p>
      )}
      <nav class="bar" aria-label="Pages">
        {address.has("cursor") && <a href={pageAt()}>Newest</a>}
        {next && (
          <a rel="next" href={pageAt(next)}>
            Older
          </a>
        )}
      </nav>
    </>
  );
}

export function Page() {
  const address = new URLSearchParams(location.search);
  useEffect(() => {
    document.title = "Counterexamples · Verifold";
  }, []);
  return (
    <>
      <h1>Counterexamples</h1>
      <form class="bar fields" action="/search">
        {fields.map(({ name, title, hint }) => (
          <label key={name} class="field">
            {title}
            <input name={name} placeholder={hint} defaultValue={address.get(name) ?? ""} spellcheck={false} />
          </label>
        ))}
        <button type="submit" class="primary">
          Search
        </button>
      </form>
      <Fetched<{ items: SearchItem[]; next?: string }> path={`/v1/counterexamples?${apiQuery(address)}`}>
        {(page) => <Items address={address} {...page} />}
      </Fetched>
    </>
  );
}
