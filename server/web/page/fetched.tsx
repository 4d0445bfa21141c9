import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "./api";
import { sentence } from "./words";

interface Answered<Answer> {
  path: string;
  answer?: Answer;
  error?: Error;
}

/** The answer to a GET, or its error; neither while it is on its way. */
export function useFetched<Answer>(path: string) {
  const [latest, setLatest] = useState<Answered<Answer>>();
  const isMissing = latest?.path !== path;
  useEffect(() => {
    if (!isMissing) return;
    const request = new AbortController();
    call<Answer>(path, request.signal).then(
      (answer) => setLatest({ path, answer }),
      (error) => request.signal.aborted || setLatest({ path, error }),
    );
    return () => request.abort();
  }, [path, isMissing]);
  const current: Partial<Answered<Answer>> = isMissing ? {} : latest;
  return { ...current, retry: () => setLatest(undefined) };
}

export function Fetched<Answer>(props: {
  path: string;
  children: (answer: Answer) => ComponentChildren;
  /** Shown below an error. */
  fallback?: ComponentChildren;
}) {
  const { answer, error, retry } = useFetched<Answer>(props.path);
  if (answer) return <>{props.children(answer)}</>;
  if (!error)
    return (
      <p role="status" class="quiet">
        Loading…
      </p>
    );
  return (
    <>
      <p role="alert" class="problem">
        {sentence(error.message)}{" "}
        <button type="button" onClick={retry}>
          Try again
        </button>
      </p>
      {props.fallback}
    </>
  );
}
