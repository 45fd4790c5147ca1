// Has each search checked in a worker of its own, a few at a time, and ends any that is stuck.
import { $, lab } from "page.js";
import { SETTINGS } from "python.js";

const MOST_AT_ONCE = 4; // each holds two Pythons
const LEAST_STUCK_SECONDS = 5;
const MOST_WORKERS_A_JOB = 4;

let saving = null;
let stuckSeconds = Infinity;

// Gives the worker's reply. If it must be ended, it gives the checker's word for why, and the run.
function work(message, signal) {
  const worker = new Worker(import.meta.resolve("student.js"), { type: "module" });
  let [run, silence, age] = [null, 0, 0];
  return new Promise((resolve, reject) => {
    function end(settle, outcome) {
      worker.terminate();
      clearInterval(clock);
      signal?.removeEventListener("abort", cancel);
      settle(outcome);
    }
    const cancel = () => end(reject, signal.reason);
    // Ticks are counted, not the time, so that a laptop that was asleep does not look stuck.
    const clock = setInterval(() => {
      silence += 1;
      age += 1;
      const isStuck = run !== null && silence > stuckSeconds;
      if (isStuck || age > lab.mostSeconds) end(resolve, { halt: "clock", run });
    }, 1000);
    signal?.addEventListener("abort", cancel);
    worker.onerror = () => end(resolve, { halt: "died", run });
    worker.onmessage = ({ data }) => {
      silence = 0;
      run = data.run ?? run;
      if (data.halt) end(resolve, { halt: data.halt === "memory" ? "memory" : "died", run });
      if (data.reply) end(resolve, { reply: data.reply });
    };
    worker.postMessage({ ...SETTINGS, ...message });
  });
}

// Python takes seconds to start, so it is started once. A slow computer is then given longer.
export function getReady() {
  saving ??= (async () => {
    const began = performance.now();
    const { reply } = await work({ archive: $("archive").textContent });
    if (!reply) {
      saving = null;
      throw new Error("Python could not start. Close some other tabs, and try again.");
    }
    stuckSeconds = Math.max(LEAST_STUCK_SECONDS, 2 * (performance.now() - began) / 1000);
    return reply;
  })();
  return saving;
}

// A new worker goes over the same ground, and is told where the last one had to be ended.
async function check(job, signal) {
  const ended = {};
  for (let tries = 0; tries < MOST_WORKERS_A_JOB; tries += 1) {
    const image = await getReady();
    signal.throwIfAborted();
    const { reply, halt, run } = await work({ ...image, job, ended }, signal);
    if (reply) return String(reply);
    if (Number.isInteger(run)) ended[run] = halt;
  }
  return "";
}

// `hear` is given each job with its report.
export async function checkAll(jobs, hear, signal) {
  const waiting = [...jobs];
  async function takeTurns() {
    for (let job; (job = waiting.shift());) await hear(job, await check(job, signal));
  }
  const lanes = Math.min(navigator.hardwareConcurrency || 1, MOST_AT_ONCE);
  await Promise.all(Array.from({ length: lanes }, takeTurns));
}
