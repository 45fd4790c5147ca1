// The Grade tab. Any change of input grades again; searches that were checked are not checked twice.
import { checkAll, getReady } from "checking.js";
import { filesOfFolder, sortDropped } from "dropping.js";
import { $, lab, make, onDrop } from "page.js";
import { base64Of, carefully, downloadBase64, request } from "requests.js";
import { decisions, showRows } from "rows.js";
import { currentTab, showTab } from "tabs.js";

const LOSE_DECISIONS = "Grade again, and lose the names and marks that you have given here?";

let work = []; // each file's path, and the file
let opened = null; // the work that Python has read
let stopper = null;
let lastValues = new Map(); // what each choice was when grading last began

function say(words, state) {
  $("news").textContent = words;
  $("news").className = state === "failed" ? "bad" : "";
  $("progress").hidden = $("cancel").hidden = state !== "grading";
  $("resume").hidden = state !== "cancelled";
  $("download-results").disabled = $("class-page").disabled = state !== "done";
  $("rows").hidden = $("notices").hidden = state !== "done";
}

async function openClass() {
  const chosen = work;
  const size = chosen.reduce((sum, [, file]) => sum + file.size, 0);
  if (size > lab.mostClassBytes) {
    const most = `${lab.mostClassBytes / 2 ** 20} MB`;
    throw new Error(`This is too large: the limit is ${most}. Grade it in parts.`);
  }
  const files = {};
  for (const [path, file] of chosen) files[path] = await base64Of(file);
  opened = null;
  await request("open_class", { files });
  opened = chosen;
}

async function begin() {
  const [roster] = $("roster").files;
  if (roster?.size > lab.mostClassBytes) throw new Error("The roster is too large.");
  if (!$("points").checkValidity()) throw new Error("Points must be a number above 0.");
  await request("begin", {
    roster: roster ? await base64Of(roster) : null,
    exercise: $("exercise").value,
    column: $("column").value,
    points: Number($("points").value),
    oneSlip: Number($("one-slip").value),
  });
}

async function checkEveryone(signal) {
  let done = 0;
  for (let jobs; (jobs = (await request("jobs")).jobs).length;) {
    const total = done + jobs.length;
    const showProgress = () => {
      signal.throwIfAborted();
      Object.assign($("progress"), { max: total, value: done });
      say(`Checked ${done} of ${total}.`, "grading");
    };
    showProgress();
    await checkAll(jobs, async (job, reply) => {
      await request("hear", { job, reply });
      done += 1;
      showProgress();
    }, signal);
  }
}

// One grading waits for the last to stop, so that their requests never mix.
let grading = Promise.resolve();

function grade() {
  if (!work.length) return;
  stopper?.abort();
  stopper = new AbortController();
  const { signal } = stopper;
  decisions.areMade = decisions.areUnsaved = false;
  lastValues = new Map([...$("choices").querySelectorAll("[id]")].map((box) => [box, box.value]));
  $("progress").removeAttribute("value");
  say("Reading the class…", "grading");
  grading = grading.then(async () => {
    try {
      signal.throwIfAborted();
      if (opened !== work) await openClass();
      await begin();
      await checkEveryone(signal);
      const table = await request("table");
      signal.throwIfAborted();
      say("", "done");
      showRows(table);
    } catch (error) {
      if (signal.aborted) return;
      stopper.abort();
      if (error.halt) opened = null; // Python has had to start again
      if (error.columns?.length) offerColumns(error.columns);
      say(
        error.halt ? "Python ran out of room. Grade the class in parts." : error.message,
        "failed",
      );
    }
  });
}

function offerColumns(names) {
  $("column").replaceChildren(...["", ...names].map((name) => make("option", {}, name)));
  $("assignment").hidden = !names.length;
}

function mayLoseDecisions() {
  return !decisions.areMade || confirm(LOSE_DECISIONS);
}

function takeWork(files) {
  if (!files.length || !mayLoseDecisions()) return;
  work = files;
  if (files[0][1] !== $("work").files[0]) $("work").value = ""; // it would name the last class
  grade();
}

function takeRoster() {
  offerColumns([]);
  if (mayLoseDecisions()) grade();
}

$("work").onchange = () => takeWork([...$("work").files].map((file) => [file.name, file]));
$("choose-folder").onclick = () => $("folder").click();
$("folder").onchange = () => takeWork(filesOfFolder($("folder").files));
$("roster").onchange = takeRoster;
$("choices").onchange = ({ target }) => {
  if (mayLoseDecisions()) grade();
  else target.value = lastValues.get(target);
};
onDrop(async (dropped) => {
  const { files, roster } = await sortDropped(dropped);
  showTab("grade");
  if (roster.length) {
    $("roster").files = roster;
    takeRoster();
  }
  takeWork(files);
});

$("resume").onclick = grade;
$("cancel").onclick = () => {
  stopper.abort();
  say("Cancelled. What has been checked is kept.", "cancelled");
};
$("download-results").onclick = carefully(async () => {
  downloadBase64("results.zip", (await request("download")).zip, "application/zip");
  decisions.areUnsaved = false;
});
addEventListener("beforeunload", (event) => decisions.areUnsaved && event.preventDefault());
document.addEventListener("tab", () => {
  if (currentTab() === "grade") getReady().catch(() => {}); // grading will tell of it
});
