// Keeps out of the code what Python would refuse, and a student could not see.
import * as cm from "codemirror.js";

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g; // from a web page
const STRINGS_OR_CURLY_QUOTES = /"""[^]*?"""|".*?"|'.*?'|[‘’“”]/g; // from an iPad, or Word
const STRAIGHT = { "‘": "'", "’": "'", "“": '"', "”": '"' };
const SPACES = "    ";

// A file that is indented with tabs stays so.
function indentOf(doc) {
  const text = doc.toString();
  return /^\t+def /m.test(text) && !/^ +def /m.test(text) ? "\t" : SPACES;
}

function plain(text, indent) {
  return text
    .replace(ODD_SPACES, " ")
    .replace(STRINGS_OR_CURLY_QUOTES, (found) => STRAIGHT[found] ?? found)
    .replace(/^[ \t]+/gm, (blanks) => blanks.replaceAll("\t", indent));
}

function makePlain(transaction) {
  if (!transaction.isUserEvent("input")) return transaction;
  const changes = [];
  transaction.changes.iterChanges((_oldFrom, _oldTo, from, to, typed) => {
    const insert = plain(typed.toString(), indentOf(transaction.newDoc));
    if (insert !== typed.toString()) changes.push({ from, to, insert });
  });
  return changes.length ? [transaction, { changes, sequential: true }] : transaction;
}

export const plainTyping = [
  cm.indentUnit.compute(["doc"], (state) => indentOf(state.doc)),
  cm.EditorState.transactionFilter.of(makePlain),
];
