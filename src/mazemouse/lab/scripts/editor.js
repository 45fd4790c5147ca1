// The editor: CodeMirror, with the task folded away, and lines that can be lit or marked.
import * as cm from "codemirror.js";
import { plainTyping } from "typing.js";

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
const MARGIN = 36; // pixels that are kept in view round a line

const lit = linesWithClass("lit");
const marked = linesWithClass("marked");

// Esc is for leaving. It must not drop the selection, which may be the placeholder.
const usualKeys = cm.defaultKeymap.filter(({ key }) => key !== "Escape");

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

  constructor(parent, onChange) {
    this.#extensions = [
      cm.lineNumbers(),
      cm.history(),
      cm.highlightSpecialChars(),
      cm.bracketMatching(),
      cm.python(),
      plainTyping,
      cm.indentOnInput(),
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.codeFolding({ placeholderText: "the task" }),
      cm.keymap.of([...usualKeys, ...cm.historyKeymap, cm.indentWithTab]),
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
  open(text, headline) {
    this.#view.setState(cm.EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#fold(headline);
    this.#placeCursor();
  }

  // One change, which can be undone.
  replace(text, headline) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
    this.mark([]);
    this.#fold(headline);
    this.#placeCursor();
  }

  // The task has a tab of its own, so its copy at the top of the file needs only one line.
  #fold(headline) {
    const from = this.text.indexOf(headline);
    const to = this.text.indexOf('"""', from);
    if (to > from && this.text.endsWith('"""', from)) {
      this.#view.dispatch({ effects: cm.foldEffect.of({ from, to }) });
    }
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
    this.#reveal(lines);
  }

  mark(lines) {
    this.#view.dispatch({ effects: marked.show.of(lines) });
    this.#reveal(lines);
  }

  // The last of them, and as many more as fit. CodeMirror's own way would scroll the page too.
  #reveal(lines) {
    const { state: { doc }, scrollDOM } = this.#view;
    const present = lines.filter((number) => number <= doc.lines);
    if (!present.length) return;
    const blockOf = (number) => this.#view.lineBlockAt(doc.line(number).from);
    const top = blockOf(Math.min(...present)).top - MARGIN;
    const bottom = blockOf(Math.max(...present)).bottom + MARGIN;
    scrollDOM.scrollTop = Math.max(
      Math.min(scrollDOM.scrollTop, top),
      bottom - scrollDOM.clientHeight,
    );
  }

  goToMark() {
    const first = this.#view.state.field(marked.field).iter();
    if (!first.value) return;
    const anchor = this.#view.state.doc.lineAt(first.from).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
    this.#view.setTabFocusMode(false);
  }
}
