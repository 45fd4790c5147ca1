// A student's file, on its way in and out of the page.
import { $, download, lab } from "page.js";

export function save(name, text) {
  download(name, new Blob([text], { type: "text/x-python" }));
  if (self !== top) offerToCopy(text); // a frame's downloads may be blocked, and it is not told
}

function offerToCopy(text) {
  $("code-to-copy").value = text;
  $("copied").textContent = "";
  $("copy").onclick = () => {
    $("code-to-copy").select();
    const isCopied = document.execCommand("copy"); // in a frame, navigator.clipboard needs leave
    $("copied").textContent = isCopied ? "Copied." : "Press Ctrl+C, or ⌘C on a Mac.";
  };
  $("copying").showModal();
}

// As Windows and its editors save it: UTF-16 has a mark, and what is not UTF-8 is Windows-1252.
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

// Throws an Error whose message is for the student.
export async function read(file) {
  const refusal = (why) => new Error(`${file.name} ${why}. Your code has not been changed.`);
  const notPython = refusal("is not a Python file, whose name ends in .py");
  if (!/\.(py|txt)$/i.test(file.name)) throw notPython;
  if (file.size > lab.mostBytes) throw refusal("is too large for a Python file");
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal("cannot be read")));
  const text = decode(new Uint8Array(bytes));
  if (text.includes("\0")) throw notPython;
  if (!text.trim()) throw refusal("is empty");
  return text.replace(/\r\n?/g, "\n");
}
