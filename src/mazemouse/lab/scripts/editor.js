// The editor: CodeMirror, with the task folded away, and lines that can be lit or marked.
import * as cm from "codemirror.js";

// A set of whole lines with a CSS class. They follow their text as it moves.
function linesWithClass(name) {
  const show = cm.StateEffect.define();
  const decoration = cm.Decoration.line({ class: name });
  const field = cm.StateField.define({
    create: () => cm.Decoration.none,
    provide: (field) => cm.EditorView.decorations.from(field),
    update(lines, transaction) {
      const numbers = transaction.effects.find((effect) => effect.is(show))?.value;
      if (!numbers) return lines.map(transaction.changes);
      const text = transaction.newDoc;
      const present = numbers.filter((number) => number >= 1 && number <= text.lines);
      const ranges = present.map((number) => decoration.range(text.line(number).from));
      return cm.Decoration.set(ranges, true);
    },
  });
  return { show, field };
}

const PLACEHOLDER = /\.\.\. +# your code goes here$/m;

const lit = linesWithClass("lit");
const marked = linesWithClass("marked");

// Tab indents, but not for someone who is only passing through on their way to the next button.
const PASSING_THROUGH_MS = 3_600_000; // any other key ends it sooner
const noTrap = cm.EditorView.domEventObservers({
  focus: (event, view) => event.relatedTarget && view.setTabFocusMode(PASSING_THROUGH_MS),
  keyup: ({ key }, view) => key === "Escape" && view.setTabFocusMode(PASSING_THROUGH_MS),
  click: (_, view) => view.setTabFocusMode(false),
});

// Tab into an editor puts the browser's cursor at the top. CodeMirror moves it back only if it
// hears of that within 200 ms, which on a slow computer it does not. A finger or mouse sets its own.
let isPointedAt = false;
const keepCursor = cm.EditorView.domEventObservers({
  pointerdown: () => isPointedAt = true,
  blur: () => isPointedAt = false,
  focus: (_, view) => isPointedAt || view.focus(),
});

export class Editor {
  #view;
  #extensions;

  // `keys` maps a key, in CodeMirror's spelling, to what it does.
  constructor(parent, { onChange, keys }) {
    const ownKeys = Object.entries(keys).map(([key, action]) => ({
      key,
      run: () => {
        action();
        return true;
      },
    }));
    this.#extensions = [
      cm.lineNumbers(),
      cm.history(),
      cm.highlightSpecialChars(),
      cm.bracketMatching(),
      cm.python(),
      cm.indentUnit.of("    "),
      cm.indentOnInput(),
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.codeFolding({ placeholderText: "the task" }),
      cm.keymap.of([...ownKeys, ...cm.defaultKeymap, ...cm.historyKeymap, cm.indentWithTab]),
      cm.EditorView.contentAttributes.of({
        "aria-label": "Your code",
        "aria-describedby": "keys",
        tabindex: "0",
      }),
      cm.EditorView.updateListener.of((update) => update.docChanged && onChange()),
      cm.EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
      noTrap,
      keepCursor,
      lit.field,
      marked.field,
    ];
    this.#view = new cm.EditorView({ parent });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  // Starts afresh, with nothing to undo.
  open(text, task) {
    this.#view.setState(cm.EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#fold(task);
    this.#placeCursor();
  }

  // One change, which can be undone.
  replace(text, task) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
    this.mark([]);
    this.#fold(task);
    this.#placeCursor();
  }

  // The task has a tab of its own, so its copy at the top of the file needs only one line.
  #fold(task) {
    const from = this.text.indexOf(task);
    if (from < 0) return;
    this.#view.dispatch({ effects: cm.foldEffect.of({ from, to: from + task.length }) });
  }

  // Someone who comes by keyboard can type straight over the starter's placeholder.
  #placeCursor() {
    const placeholder = PLACEHOLDER.exec(this.text);
    const anchor = placeholder?.index ?? this.text.length;
    const head = anchor + (placeholder?.[0].length ?? 0);
    this.#view.dispatch({ selection: { anchor, head } });
  }

  light(lines) {
    this.#view.dispatch({ effects: lit.show.of(lines) });
  }

  mark(lines) {
    this.#view.dispatch({ effects: marked.show.of(lines) });
    const start = this.#markedAt();
    if (start === null) return;
    this.#view.dispatch({ effects: cm.EditorView.scrollIntoView(start, { yMargin: 80 }) });
  }

  goToMark() {
    const start = this.#markedAt();
    if (start === null) return;
    const anchor = this.#view.state.doc.lineAt(start).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
    this.#view.setTabFocusMode(false);
  }

  #markedAt() {
    const first = this.#view.state.field(marked.field).iter();
    return first.value ? first.from : null;
  }
}
