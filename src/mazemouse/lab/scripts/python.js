// The page's line to Python: one request at a time, and a new worker when one is stuck or dead.
// The document hears "python", with a sentence, whenever a worker is starting or is ready.
import { lab } from "page.js";

// How long a student's code may go without a sign of life. A slow computer is given longer.
const LEAST_STUCK_SECONDS = 5;
const STUCK_STARTUPS = 2;

const CANNOT_START = {
  switchedOff: "Python needs WebAssembly, which is switched off in this browser. Switch off " +
    "Edge's enhanced security or Safari's Lockdown Mode for this page, or use another browser.",
  blocked: "Python cannot start here, because this site blocks it. " +
    "Download this page, and open the file in your browser.",
  broken: "Python cannot start. Download this page again, or try a newer browser.",
};
// What any worker needs to start Python.
export const SETTINGS = {
  loader: import.meta.resolve("pyodide.js"),
  archiveReader: import.meta.resolve("archive.js"),
  mostMemory: lab.mostMemory,
};
const EMPTY_PROGRAM = new TextEncoder().encode("\0asm\x01\0\0\0");

// The worker was ended in mid-request. `halt` is the checker's word for why; null if we chose to.
class Ended extends Error {
  constructor(halt, detail, isInRepair = false) {
    super(detail);
    this.halt = halt;
    this.isInRepair = isInRepair;
  }
}

let worker = null;
let queue = Promise.resolve();
let current = null; // the request that the worker has: { resolve, reject, onProgress, silence, isInRepair }
let startupSeconds = 0;
let isStarted = false;

function send(message, onProgress) {
  return new Promise((resolve, reject) => {
    current = { resolve, reject, onProgress, silence: 0 };
    worker.postMessage(message);
  });
}

function hear({ data }) {
  if (!current) return;
  current.silence = 0;
  if ("failure" in data) {
    end(data.halt, data.failure);
  } else if ("reply" in data) {
    current.resolve(JSON.parse(data.reply));
    current = null;
  } else if (data.news) {
    const news = JSON.parse(data.news);
    if ("isInRepair" in news) current.isInRepair = news.isInRepair;
    else current.onProgress?.(news);
  }
}

function end(halt, detail) {
  worker.terminate();
  worker = null;
  isStarted = false;
  current?.reject(new Ended(halt, detail, current.isInRepair));
  current = null;
}

function announce(detail) {
  document.dispatchEvent(new CustomEvent("python", { detail }));
}

// Throws an Error whose message is for the student.
async function start() {
  if (isStarted) return;
  if (!globalThis.WebAssembly) throw new Error(CANNOT_START.switchedOff);
  announce("Python is starting…");
  const began = performance.now();
  try {
    await WebAssembly.instantiate(EMPTY_PROGRAM);
    // Opened from a file, Chromium starts a module worker from a data: address and from no other.
    worker = new Worker(import.meta.resolve("worker.js"), { type: "module" });
  } catch {
    throw new Error(CANNOT_START.blocked);
  }
  worker.onmessage = hear;
  // A worker that was never let in has no error of its own to tell.
  worker.onerror = (error) => end(error.message ? "died" : "blocked", error.message);
  try {
    await send({
      archives: [...document.querySelectorAll("[id^=archive]")].map((each) => each.textContent),
      module: lab.python ?? "mazemouse.lab.worker",
      ...SETTINGS,
    });
  } catch (error) {
    console.error(error);
    throw new Error(error.halt === "blocked" ? CANNOT_START.blocked : CANNOT_START.broken);
  }
  startupSeconds = (performance.now() - began) / 1000;
  isStarted = true;
  announce("Python is ready.");
}

// Ticks are counted, not the time, so that a laptop that was asleep does not look stuck.
setInterval(() => {
  if (!current || !isStarted) return;
  current.silence += 1;
  const stuckSeconds = Math.max(LEAST_STUCK_SECONDS, STUCK_STARTUPS * startupSeconds);
  if (current.silence > stuckSeconds) end("clock", "Python was stuck.");
}, 1000);

const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

function inTurn(job) {
  const done = queue.then(() => pageLoaded).then(start).then(job);
  queue = done.catch(() => {});
  return done;
}

export function ready() {
  return inTurn(() => {});
}

// Calls a function of worker.py. Aborting `signal` ends the call, even in an endless loop.
export function ask(name, details, { onProgress, signal } = {}) {
  return inTurn(async () => {
    if (signal?.aborted) throw new Ended(null, "Stopped.");
    // Most work is over sooner than a new worker could start, so it is given that long.
    let ending;
    const stop = () => ending = setTimeout(() => end(null, "Stopped."), 1000 * startupSeconds);
    signal?.addEventListener("abort", stop);
    try {
      const reply = await send(JSON.stringify([name, details]), onProgress);
      if (reply.isSpent) end(null, "Spent.");
      return reply;
    } finally {
      clearTimeout(ending);
      signal?.removeEventListener("abort", stop);
      if (!worker) ready().catch(() => {}); // whoever asks next will hear of a failure
    }
  });
}

// The same for students' code. If the worker has to be ended, the next one says what that means.
export async function askAboutCode(name, details, options) {
  try {
    return await ask(name, details, options);
  } catch (error) {
    if (!error.halt) throw error;
    console.warn(error.message);
    const { halt, isInRepair } = error;
    return await ask(name, { ...details, ended: { halt, isInRepair } }, options);
  }
}
