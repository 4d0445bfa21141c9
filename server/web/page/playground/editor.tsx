import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { Tag } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ApiError } from "../api";
import { tokenAt, tokenKinds } from "../ir/tokens";

const colours = tokenKinds.map((kind) => ({ kind, tag: Tag.define() }));
const llvm = [
  StreamLanguage.define({
    token(stream) {
      const { text, kind } = tokenAt(stream.string, stream.pos);
      stream.pos += text.length;
      return `ir-${kind}`;
    },
    tokenTable: Object.fromEntries(colours.map(({ kind, tag }) => [`ir-${kind}`, tag])),
    languageData: { commentTokens: { line: ";" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define(colours.map(({ kind, tag }) => ({ tag, color: `var(--ir-${kind})` }))),
  ),
];

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--code)" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters, .cm-panels": { background: "var(--shade)", color: "var(--quiet)", border: "none" },
  ".cm-button, .cm-textfield": { background: "var(--paper)", color: "var(--text)" },
  ".cm-selectionMatch, .cm-searchMatch": { background: "var(--amber-wash)" },
  ".faulty": { background: "var(--red-wash)" },
  ".complaint": {
    padding: "2px 8px",
    background: "var(--red-wash)",
    color: "var(--red)",
    whiteSpace: "pre-wrap",
  },
});

class Complaint extends WidgetType {
  constructor(private readonly message: string) {
    super();
  }

  toDOM() {
    return Object.assign(document.createElement("div"), {
      className: "complaint",
      textContent: `↑ ${this.message}`,
    });
  }
}

const markError = StateEffect.define<DecorationSet>();
const errorMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(markError))?.value ??
    (change.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** LLVM counts columns in bytes. */
function placeOf({ line: number = 1, column = 1 }: ApiError, text: Text) {
  const line = text.line(Math.min(number, text.lines));
  const before = new TextDecoder().decode(new TextEncoder().encode(line.text).slice(0, column - 1));
  return { line, position: Math.min(line.from + before.length, line.to) };
}

function showError(view: EditorView, error: ApiError) {
  const { line, position } = placeOf(error, view.state.doc);
  const marks = Decoration.set([
    Decoration.line({ class: "faulty" }).range(line.from),
    Decoration.widget({ widget: new Complaint(error.message), block: true, side: 1 }).range(line.to),
  ]);
  view.dispatch({
    selection: { anchor: position },
    effects: [markError.of(marks), EditorView.scrollIntoView(position, { y: "nearest", yMargin: 60 })],
  });
  view.focus();
}

/** Tab is left to the browser, so the keyboard is never trapped. */
export function Editor(props: {
  title: string;
  text: string;
  error?: ApiError;
  onEdit: (text: string) => void;
}) {
  const { title, text, error } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror adds its styles through the CSSOM, and needs no inline style sheet.
    const root = host.current?.attachShadow({ mode: "open" });
    const extensions = [
      llvm,
      theme,
      errorMarks,
      lineNumbers(),
      history(),
      bracketMatching(),
      highlightSelectionMatches(),
      // The form runs on Mod-Enter.
      keymap.of([
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": latest.current.title }),
      EditorView.updateListener.of(
        (update) => update.docChanged && latest.current.onEdit(update.state.doc.toString()),
      ),
    ];
    view.current = new EditorView({
      root,
      parent: root,
      state: EditorState.create({ doc: latest.current.text, extensions }),
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString();
    if (shown !== text) view.current?.dispatch({ changes: { from: 0, to: shown?.length, insert: text } });
  }, [text]);

  useLayoutEffect(() => {
    if (error && view.current) showError(view.current, error);
    else view.current?.dispatch({ effects: markError.of(Decoration.none) });
  }, [error]);

  return (
    <div class="pane">
      <span class="quiet">{title}</span>
      <div class="editor" ref={host} />
    </div>
  );
}
