// The capture page. Text reaches the document only as text nodes and field values, never as markup.

import { Dialogue, repliesOf } from "/dialogue.js";
import { $, element, fill, showNotices } from "/dom.js";
import { request, Store } from "/store.js";

const IMPORT_FAILED = "The product's import failed";
const slotName = (task, repeat) => (repeat === 1 ? task : `${task}.r${repeat}`);

function showFailure(message) {
  $("failure").hidden = !message;
  if (message && $("failure").textContent !== message) $("failure").textContent = message;
}

const state = await request("/state").catch((error) => {
  showFailure(`The run cannot be shown. ${error.message}`);
  return new Promise(() => {});
});
const store = new Store(state, render);
const groups = [...new Set(state.tasks.map((task) => task.group))].map(layOut);
const steps = [...groups.flatMap((group) => group.steps), { id: "review", view: "review" }];
const links = new Map();
let step;
let dialogue; // set while the step is a task with follow-ups

function layOut(id) {
  const household = state.households.find((one) => one.id === id);
  const tasks = state.tasks.filter((task) => task.group === id).map((task) => task.id);
  const group = { id, household, tasks, name: household?.name ?? id.replace(/[_-]/g, " ") };
  group.steps = household ? [{ id: `setup/${id}`, view: "setup", group }] : [];
  for (let repeat = 1; repeat <= state.repeats; repeat += 1) {
    tasks.forEach((task, index) => {
      const slot = slotName(task, repeat);
      group.steps.push({ id: `answer/${slot}`, view: "ask", group, task, repeat, slot, number: index + 1 });
    });
  }
  return group;
}

const question = (task) => state.starts[state.questions[task].start] + state.questions[task].end;
const totalsOf = (group) => store.status.controlTotals.filter((check) => check.personaId === group.id);
const doubtsOf = (one) => store.status.warnings.filter((w) => w.taskId === one.task && w.repeat === one.repeat);
const gapsOf = (slot) => store.status.unfinished[slot] && `No reply to turn ${store.status.unfinished[slot].join(" or ")}.`;
const reasonFor = (task) => store.get(`exclusion/${task}`).text;

function condition(one) {
  if (one.view === "setup") {
    const checks = totalsOf(one.group);
    if (checks.some((check) => check.agrees === false)) return "doubtful";
    return checks.every((check) => check.agrees) ? "done" : "missing";
  }
  if (store.drafts.has(one.id) && (store.failure || store.drafts.get(one.id).conflict)) return "unsaved";
  if (store.fields[`exclusion/${one.task}`].text) return "excluded";
  if (store.status.missing.includes(one.slot)) return "missing";
  return doubtsOf(one).length ? "doubtful" : "done";
}

// Moving about

function go(target) {
  if (!target) return;
  step = target;
  history.replaceState(null, "", `#${step.id}`);
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== step.view;
  if (step.view === "setup") buildSetup();
  dialogue = null;
  if (step.view === "ask") buildAsk();
  for (const input of document.querySelectorAll("section input, section textarea")) input.value = "";
  render();
  links.get(step)?.scrollIntoView({ block: "nearest" });
  scrollTo(0, 0);
  if (dialogue) dialogue.focus();
  else $({ setup: "household", ask: "response", review: "verdict" }[step.view]).focus({ preventScroll: true });
}

const move = (by) => go(steps[steps.indexOf(step) + by]);
const stepInAddress = () => steps.find((one) => one.id === decodeURIComponent(location.hash.slice(1)));
const isMissing = (one) => one.view === "ask" && condition(one) === "missing";
const isUntouched = (one) => isMissing(one) && !gapsOf(one.slot);

// A household that nobody has begun starts at its set-up.
function nextMissing() {
  const at = steps.indexOf(step) + 1;
  const found = [...steps.slice(at), ...steps.slice(0, at)].find(isMissing);
  if (!found) return steps.at(-1);
  const [first, ...rest] = found.group.steps;
  return first.view === "setup" && step?.group !== found.group && rest.every(isUntouched) ? first : found;
}

// Drawing

function render() {
  const { total, missing } = store.status;
  Object.assign($("bar"), { max: total, value: total - missing.length });
  $("progress").textContent = `${total - missing.length} of ${total} done`;
  const saving = store.failure || store.conflict ? "Not saved" : store.drafts.size ? "Saving" : "Saved";
  Object.assign($("saving"), { textContent: saving, className: `pill ${saving.replace(" ", "-").toLowerCase()}` });
  showFailure(store.failure && `Not saved. ${store.failure} Your text is kept in this browser, which keeps trying.`);
  for (const [one, link] of links) {
    link.className = `${one.view} ${condition(one)}`;
    link.title = link.ariaLabel = `${one.slot ?? "Set-up"}: ${condition(one)}`;
    link.ariaCurrent = one === step ? "step" : null;
  }
  $("previous").disabled = step === steps[0];
  $("next").disabled = step === steps.at(-1);
  renderConflict();
  ({ setup: renderSetup, ask: renderAsk, review: renderReview })[step.view]();
}

function renderConflict() {
  const field = store.conflict;
  $("conflict").hidden = !field;
  if (!field) return;
  const replies = (value) =>
    repliesOf(value).map((reply, index) => (value.earlierResponses && reply ? `Turn ${index + 1}: ${reply}` : reply));
  const shown = ({ notes, flag, text, seen = {}, ...rest }) =>
    [...replies(rest), notes, flag, text, ...Object.values(seen)].filter(Boolean).join("\n") || "(nothing)";
  $("conflict-title").textContent = `Another tab or an import changed ${field.replace("/", " ")}.`;
  $("conflict-stored").textContent = shown(store.fields[field]);
  $("conflict-mine").textContent = shown(store.get(field));
}

function buildNavigation() {
  const link = (one) => {
    links.set(one, element("a", { href: `#${one.id}` }, `${one.number ?? "Set-up"}`));
    return links.get(one);
  };
  const nav = document.querySelector("nav");
  for (const group of groups) {
    nav.append(element("h2", {}, element("span", {}, group.name), ...group.steps.filter((one) => !one.task).map(link)));
    for (let repeat = 1; repeat <= state.repeats; repeat += 1) {
      if (state.repeats > 1) nav.append(element("h3", {}, `Repeat ${repeat}`));
      nav.append(element("div", { className: "grid" }, ...group.steps.filter((one) => one.repeat === repeat).map(link)));
    }
  }
  const legend = ["done", "doubtful", "excluded", "missing"].map((name) => element("span", { className: name }, name));
  nav.append(element("p", { className: "legend" }, ...legend), element("a", { href: "#review" }, "Review and run notes"));
}

function buildSetup() {
  const { household } = step.group;
  const field = `totals/${household.id}`;
  const download = (name) => {
    const href = `/files/${[household.id, ...name.split("/")].map(encodeURIComponent).join("/")}`;
    return element("a", { href, download: name.split("/").at(-1) }, name);
  };
  const memory = (text) => {
    const button = element("button", { className: "small", onclick: () => copyWith(button, text) }, "Copy");
    return element("li", {}, element("span", {}, text), button);
  };
  const total = ({ label, expected }) => {
    const oninput = (event) => store.edit(field, { seen: { ...store.get(field).seen, [label]: event.target.value } });
    const cells = [label, expected, element("input", { ariaLabel: label, oninput }), ""];
    return element("tr", {}, ...cells.map((content) => element("td", {}, content)));
  };
  $("household").textContent = household.name;
  $("copy-memories").textContent = `Copy all ${household.memories.length}`;
  $("files").replaceChildren(...household.files.map(download));
  $("memories").replaceChildren(...household.memories.map(memory));
  $("memories").scrollTop = 0;
  $("totals").replaceChildren(...totalsOf(step.group).map(total));
}

function renderSetup() {
  totalsOf(step.group).forEach(({ label, agrees }, index) => {
    const { cells } = $("totals").rows[index];
    fill(cells[2].firstChild, store.get(`totals/${step.group.id}`).seen[label] ?? "");
    cells[3].textContent = agrees === null ? "" : agrees ? "Agrees" : "Differs";
    cells[3].className = agrees ? "agrees" : "differs";
  });
  const reasons = step.group.tasks.map(reasonFor);
  $("import-failed").checked = reasons.every(Boolean) && reasons.includes(IMPORT_FAILED);
}

function buildAsk() {
  const { followUps } = state.questions[step.task];
  if (followUps.length) dialogue = new Dialogue(store, step.id, [question(step.task), ...followUps], copy);
  $("dialogue").hidden = !dialogue;
  $("one-turn").hidden = Boolean(dialogue);
  Object.assign($("question"), { textContent: question(step.task), scrollTop: 0 });
}

function renderAsk() {
  const answer = store.get(step.id);
  const replies = repliesOf(answer);
  const repeat = state.repeats > 1 ? ` · repeat ${step.repeat}` : "";
  $("position").textContent = `${step.group.name} · question ${step.number} of ${step.group.tasks.length}${repeat}`;
  $("task").textContent = step.task;
  $("question").className = question(step.task).length > 400 ? "long" : "";
  if (dialogue) dialogue.render(doubtsOf(step));
  else fill($("response"), answer.response);
  fill($("notes"), answer.notes);
  fill($("exclusion"), reasonFor(step.task));
  $("flag").value = answer.flag ?? "";
  $("flag").querySelector("[value=empty]").disabled = replies.every((reply) => reply.trim());
  const messages = dialogue ? [] : doubtsOf(step).map((doubt) => doubt.message);
  // A quick hand has moved on before the last paste's warning arrives.
  const previous = steps[steps.indexOf(step) - 1];
  if (previous && !replies.some(Boolean)) {
    messages.push(...doubtsOf(previous).map((one) => `Previous answer: ${one.message}`));
    if (gapsOf(previous.slot)) messages.push(`The previous dialogue is unfinished. ${gapsOf(previous.slot)}`);
  }
  const setup = step.group.household ? condition(step.group.steps[0]) : "done";
  if (setup === "doubtful") messages.push("A total in this household's set-up differs from ours. Check the import.");
  if (setup === "missing" && step.number === 1) messages.push("Compare the totals in this household's set-up first.");
  showNotices($(dialogue ? "dialogue-doubts" : "doubts"), messages);
  renderTimer();
}

function renderReview() {
  const { missing, warnings, exclusions, controlTotals } = store.status;
  const entry = (id, name, text) => element("li", {}, element("a", { href: `#${id}` }, name), element("span", {}, text));
  const answer = (slot, text) => entry(`answer/${slot}`, slot, text);
  const lists = {
    "Warnings, which change no score": warnings.map((one) => answer(slotName(one.taskId, one.repeat), one.message)),
    "Totals that differ": controlTotals
      .filter((check) => check.agrees === false)
      .map((check) => entry(`setup/${check.personaId}`, check.label, `${check.seen}, not ${check.expected}`)),
    Excluded: exclusions.map((one) => answer(one.taskId, one.reason)),
    Missing: missing.map((slot) => answer(slot, gapsOf(slot) ?? "")),
  };
  $("verdict").textContent = missing.length ? `${missing.length} still missing` : "Nothing is missing";
  $("score").hidden = missing.length > 0;
  fill($("run-notes"), store.get("notes").text);
  $("findings").replaceChildren(
    ...Object.entries(lists)
      .filter(([, items]) => items.length)
      .flatMap(([title, items]) => [element("h2", {}, title), element("ul", { className: "rows" }, ...items)]),
  );
}

// Copying and timing. The timer is in sessionStorage, so that a reload does not lose it.

function timerStart() {
  const timer = JSON.parse(sessionStorage.getItem(state.runKey));
  return timer?.id === step.id ? timer.at : null;
}

function renderTimer() {
  if (step.view !== "ask" || dialogue) return;
  const { latencyMs, response } = store.get(step.id);
  let text = response ? "Not timed" : "Copying starts the timer";
  if (latencyMs !== null) text = `${(latencyMs / 1000).toFixed(1)} s from copy to paste`;
  if (timerStart()) text = `Copied · ${Math.floor((Date.now() - timerStart()) / 1000)} s`;
  $("timer").textContent = text;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showFailure("The browser refused to copy. Select the text and copy it yourself.");
    return false;
  }
}

async function copyWith(button, text) {
  if (await copy(text)) button.textContent = button.textContent.replace("Copy", "Copied");
}

async function copyQuestion() {
  if (dialogue) return dialogue.copyNextLine();
  const { id, view, task } = step;
  if (view !== "ask" || !(await copy(question(task)))) return;
  sessionStorage.setItem(state.runKey, JSON.stringify({ id, at: Date.now() }));
  $("response").focus();
  $("response").select(); // the answer to a retry replaces the first, which the run keeps
  renderTimer();
}

// Only a paste into an empty or wholly selected box is a new answer. Touching one up keeps its times.
let replacing = false;

function responseChanged(event) {
  const response = $("response").value;
  const changes = { response };
  if (store.get(step.id).flag === "empty") changes.flag = null;
  if (!response.trim()) Object.assign(changes, { capturedAt: null, latencyMs: null, flag: null });
  else if (replacing) {
    const isQuestion = response.trim() === question(step.task).trim();
    const timed = event.inputType === "insertFromPaste" && timerStart() && !isQuestion;
    const latencyMs = timed ? Math.max(0, Date.now() - timerStart()) : null;
    Object.assign(changes, { capturedAt: new Date().toISOString(), latencyMs, flag: null });
    if (timerStart() && !isQuestion) sessionStorage.removeItem(state.runKey);
  }
  store.edit(step.id, changes);
}

function importFailedChanged({ target: { checked } }) {
  for (const task of step.group.tasks) {
    const untouched = reasonFor(task) === (checked ? "" : IMPORT_FAILED);
    if (untouched) store.edit(`exclusion/${task}`, { text: checked ? IMPORT_FAILED : "" });
  }
}

function shortcut(event) {
  const alt = event.altKey && !event.ctrlKey && !event.metaKey;
  if ((event.ctrlKey || event.metaKey) && event.key === "Enter") move(event.shiftKey ? -1 : 1);
  else if (alt && event.code === "KeyC") copyQuestion();
  else if (alt && event.code === "KeyM") go(nextMissing());
  else return;
  event.preventDefault();
}

$("response").addEventListener("beforeinput", ({ target }) => {
  replacing = !(target.value.slice(0, target.selectionStart) + target.value.slice(target.selectionEnd)).trim();
});
$("response").oninput = responseChanged;
$("notes").oninput = ({ target }) => store.edit(step.id, { notes: target.value });
$("flag").onchange = ({ target }) => store.edit(step.id, { flag: target.value || null });
$("exclusion").oninput = ({ target }) => store.edit(`exclusion/${step.task}`, { text: target.value });
$("run-notes").oninput = ({ target }) => store.edit("notes", { text: target.value });
$("import-failed").onchange = importFailedChanged;
$("copy").onclick = copyQuestion;
$("copy-memories").onclick = ({ target }) => copyWith(target, step.group.household.memories.join("\n"));
$("previous").onclick = () => move(-1);
$("next").onclick = () => move(1);
$("next-missing").onclick = () => go(nextMissing());
$("keep-mine").onclick = () => store.resolve(store.conflict, true);
$("keep-stored").onclick = () => store.resolve(store.conflict, false);
addEventListener("keydown", shortcut);
addEventListener("hashchange", () => go(stepInAddress()));
addEventListener("focus", () => store.refresh());
addEventListener("beforeunload", (event) => store.drafts.size && event.preventDefault());
setInterval(renderTimer, 500);

$("run").textContent = `${state.label} · ${state.suite} · ${state.lane.replaceAll("_", " ")}`;
$("score-command").textContent = `pennybench score-run --run ${state.path}`;
document.querySelector("main").hidden = false;
buildNavigation();
go(stepInAddress() ?? nextMissing());
store.flush();
