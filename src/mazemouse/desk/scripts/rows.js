// The table of a graded class, where the teacher decides what the rules could not, and its pages.
import { $, make, phrased, showDialog, tellOf } from "page.js";
import { request } from "requests.js";

const CLASS_PAGE = "index.html";
// In a frame, the class page's links lead nowhere. This hands them to the desk.
const PASS_ON_LINKS = `<script>addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  parent.postMessage(decodeURIComponent(link.getAttribute("href").split("#")[0]), "*");
}, true);</script>`;

export const decisions = { areMade: false, areUnsaved: false };
let order = []; // of the rows' keys: questions first, and then no row moves

async function decide(decision, details) {
  tellOf(null);
  try {
    const table = await request("decide", { decision, ...details });
    decisions.areMade = decisions.areUnsaved = true;
    fill(table);
  } catch (error) {
    tellOf(error);
    fill(await request("table"));
  }
}

async function view(name) {
  const { html } = await request("page", { name });
  $("to-the-class").hidden = name === CLASS_PAGE;
  if (!$("viewer").open) showDialog($("viewer"));
  // Chromium does not paint a sandboxed frame again once it has been hidden, so each is new.
  const srcdoc = name === CLASS_PAGE ? html + PASS_ON_LINKS : html;
  $("page").replaceWith(Object.assign($("page").cloneNode(), { srcdoc }));
}

function link(words, onclick, ariaLabel = null) {
  return make("button", { className: "link", onclick, ariaLabel }, words);
}

function whoCell({ name, id, page }) {
  const who = page ? link(name, () => view(page).catch(tellOf)) : name;
  return make("td", {}, who, make("small", { className: "soft" }, id));
}

function resultCell({ result, isPassed, question, remarks }) {
  return make(
    "td",
    {},
    question && make("strong", {}, question),
    make("span", { className: isPassed ? "good" : "" }, ...phrased(result)),
    ...remarks.map((remark) => make("small", { className: "soft" }, ...phrased(remark))),
  );
}

function ownerPicker({ key, name }, people) {
  const options = people.map(([row, person]) => make("option", { value: row }, person));
  const onchange = ({ target }) => decide("assign", { key, person: Number(target.value) });
  const first = make("option", { value: "" }, "Whose is it?");
  return make("select", { ariaLabel: `Whose is ${name}?`, onchange }, first, ...options);
}

function markCell(row, people) {
  const { key, name, mark, ours } = row;
  if (row.isNoOnes && people.length) return make("td", {}, ownerPicker(row, people));
  const give = (mark) => mark ? decide("give", { key, mark }) : decide("take_back", { key });
  const box = make("input", {
    className: "box",
    value: mark,
    placeholder: row.kept,
    inputMode: "decimal",
    ariaLabel: `Mark for ${name}`,
    onchange: () => give(box.value.trim()),
  });
  return make(
    "td",
    {},
    box,
    row.outOf && ` of\u00a0${row.outOf}`,
    !mark && ours && link(`Give ${ours}`, () => give(ours), `Give ${name} ${ours}`),
    row.isDecided && link("Undo", () => give(""), `Undo for ${name}`),
  );
}

// A row that has not changed is left alone, so that the cursor stays where the teacher put it.
function fill({ rows, people, summary, notices }) {
  const body = $("rows").tBodies[0];
  const old = new Map([...body.rows].map((line) => [line.dataset.shows, line]));
  const lines = rows.toSorted((a, b) => order.indexOf(a.key) - order.indexOf(b.key)).map((row) => {
    const shows = JSON.stringify(row);
    const kept = old.get(shows);
    const box = kept?.querySelector("input");
    if (box && box !== document.activeElement) box.value = row.mark;
    if (kept) return kept;
    const cells = [whoCell(row), resultCell(row), markCell(row, people)];
    const line = make("tr", { className: row.question ? "asks" : "" }, ...cells);
    line.dataset.shows = shows;
    return line;
  });
  for (const line of old.values()) if (!lines.includes(line)) line.remove();
  lines.forEach((line, at) => body.rows[at] === line || body.insertBefore(line, body.rows[at]));
  const asked = rows.filter((row) => row.question).length;
  $("news").textContent = asked ? `${summary} For you to decide: ${asked}.` : summary;
  $("notices").textContent = notices;
}

export function showRows(table) {
  const { rows } = table;
  order = [...rows.filter((row) => row.question), ...rows].map((row) => row.key);
  $("rows").tBodies[0].replaceChildren();
  fill(table);
}

$("class-page").onclick = $("to-the-class").onclick = () => view(CLASS_PAGE).catch(tellOf);
addEventListener("message", ({ source, data }) => {
  if (source === $("page").contentWindow) view(String(data)).catch(tellOf);
});
