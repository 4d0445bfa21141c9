import { useFetched } from "../fetched";
import type { Kind } from "../types";
import type { Draft } from "./draft";
import { exampleIn, examples } from "./examples";

export interface Editing {
  draft: Draft;
  edit: (change: Partial<Draft>) => void;
}

type KeyOf<Type> = { [Key in keyof Draft]: Draft[Key] extends Type ? Key : never }[keyof Draft];

const kinds: [Kind, string][] = [
  ["check", "Pair"],
  ["fold", "Folds"],
  ["opt", "Pipeline"],
];

function Checkbox({ draft, edit, name, children }: Editing & { name: KeyOf<boolean>; children: string }) {
  return (
    <label>
      <input
        type="checkbox"
        checked={draft[name]}
        onChange={(event) => edit({ [name]: event.currentTarget.checked })}
      />{" "}
      {children}
    </label>
  );
}

function FoldPicker({ draft, edit }: Editing) {
  const folds = useFetched<{ folds: { name: string; family: string }[] }>("/v1/folds").answer?.folds ?? [];
  const names = new Set([
    ...folds.map((fold) => fold.family),
    ...folds.map((fold) => fold.name),
    draft.folds,
  ]);
  return (
    <select
      aria-label="Fold or family"
      value={draft.folds}
      onChange={(event) => edit({ folds: event.currentTarget.value })}
    >
      <option value="">Every fold</option>
      {[...names]
        .filter(Boolean)
        .sort()
        .map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
    </select>
  );
}

/** Above the editor: what to do. */
export function Task(editing: Editing) {
  const { draft, edit } = editing;
  return (
    <div class="bar">
      <fieldset class="modes" aria-label="What to prove">
        {kinds.map(([kind, title]) => (
          <label key={kind}>
            <input type="radio" name="kind" checked={draft.kind === kind} onChange={() => edit({ kind })} />
            {title}
          </label>
        ))}
      </fieldset>
      {draft.kind === "check" && (
        <Checkbox {...editing} name="hasSecondFile">
          Target in a second file
        </Checkbox>
      )}
      {draft.kind === "fold" && <FoldPicker {...editing} />}
      {draft.kind === "fold" && (
        <Checkbox {...editing} name="ignore_cost">
          Ignore cost
        </Checkbox>
      )}
      {draft.kind === "opt" && (
        <label>
          Passes{" "}
          <input
            class="passes"
            required
            spellcheck={false}
            value={draft.passes}
            onInput={(event) => edit({ passes: event.currentTarget.value })}
          />
        </label>
      )}
      <select
        class="last"
        aria-label="Example"
        value={exampleIn(draft)}
        onChange={(event) => edit(examples.get(event.currentTarget.value) ?? {})}
      >
        <option value="" disabled>
          Load an example…
        </option>
        {[...examples.keys()].map((title) => (
          <option key={title}>{title}</option>
        ))}
      </select>
    </div>
  );
}

/** Below the editor: under what terms. */
export function Options(editing: Editing) {
  const { draft, edit } = editing;
  return (
    <>
      <Checkbox {...editing} name="no_undef_inputs">
        No undef inputs
      </Checkbox>
      <Checkbox {...editing} name="no_poison_inputs">
        No poison inputs
      </Checkbox>
      {draft.kind === "check" && (
        <Checkbox {...editing} name="suggest_flags">
          Suggest flags
        </Checkbox>
      )}
      <label>
        Timeout{" "}
        <input
          type="number"
          min="0"
          step="any"
          placeholder="10"
          value={draft.timeout}
          onInput={(event) => edit({ timeout: event.currentTarget.value })}
        />{" "}
        s
      </label>
      <label>
        Labels{" "}
        <input
          placeholder="pr=1234, repo=llvm"
          spellcheck={false}
          value={draft.labels}
          onInput={(event) => edit({ labels: event.currentTarget.value })}
        />
      </label>
    </>
  );
}
