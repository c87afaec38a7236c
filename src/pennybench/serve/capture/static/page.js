// The capture page. Text reaches the document only as text nodes and field values, never as markup.

import { Dialogue } from "/dialogue.js";
import { $, element, fill, reveal, showLine, showNotices } from "/dom.js";
import { Questions } from "/questions.js";
import { isBlank, repliesOf, ReplyBox } from "/reply.js";
import { request, Store } from "/store.js";

const addressOf = (id) => `#${encodeURI(id)}`;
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
await store.load();
const questions = new Questions(state);
const groups = [...new Set(state.tasks.map((task) => task.group))].map(layOut);
const steps = [...groups.flatMap((group) => group.steps), { id: "review", view: "review" }];
const links = new Map();
let step;
let lastAsked; // the question that was open before this step
let dialogue; // set while the step is a task with follow-ups
let reply; // set while it is a task without

function layOut(id) {
  const household = state.households.find((one) => one.id === id);
  const tasks = state.tasks.filter((task) => task.group === id).map((task) => task.id);
  const group = { id, household, tasks, name: state.names[id] ?? id.replace(/[_-]/g, " ").replace(/^./, (c) => c.toUpperCase()) };
  group.steps = household ? [{ id: `setup/${id}`, view: "setup", group }] : [];
  for (let repeat = 1; repeat <= state.repeats; repeat += 1) {
    tasks.forEach((task, index) => {
      const slot = slotName(task, repeat);
      group.steps.push({ id: `answer/${slot}`, view: "ask", group, task, repeat, slot, number: index + 1 });
    });
  }
  return group;
}

const totalsOf = (group) => store.status.controlTotals.filter((check) => check.personaId === group.id);
const doubtsOf = (one) => store.status.warnings.filter((w) => w.taskId === one.task && w.repeat === one.repeat);
const gapsOf = (slot) => store.status.unfinished[slot] && `No reply to turn ${store.status.unfinished[slot].join(" or ")}.`;
const reasonFor = (task) => store.get(`exclusion/${task}`).text;

const holdsAQuestion = (one) => doubtsOf(one).some((doubt) => doubt.kind === "question_pasted");

function condition(one) {
  if (one.view === "setup") {
    if (store.isStuck(`totals/${one.group.id}`)) return "unsaved";
    const checks = totalsOf(one.group);
    if (checks.some((check) => check.agrees === false)) return "doubtful";
    return checks.every((check) => check.agrees) ? "done" : "missing";
  }
  if (store.isStuck(one.id) || store.isStuck(`exclusion/${one.task}`)) return "unsaved";
  if (store.fields[`exclusion/${one.task}`].text) return "excluded";
  if (holdsAQuestion(one)) return "doubtful";
  if (store.status.missing.includes(one.slot)) return "missing";
  return doubtsOf(one).length ? "doubtful" : "done";
}

// A pasted question is stored, but the task still needs its answer.
function isMissing(one) {
  if (one.view !== "ask") return false;
  const found = condition(one);
  return found === "missing" || found === "unsaved" || (found === "doubtful" && holdsAQuestion(one));
}

// Moving about

function go(target) {
  if (!target) return;
  if (stepInAddress() !== target) history[step ? "pushState" : "replaceState"](null, "", addressOf(target.id));
  if (step?.task && step !== target) lastAsked = step;
  step = target;
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== step.view;
  for (const input of document.querySelectorAll("section :is(input, textarea)")) input.value = "";
  for (const notices of document.querySelectorAll("main [aria-live]")) notices.replaceChildren();
  dialogue = reply = store.burst = null;
  if (step.view === "setup") buildSetup();
  if (step.view === "ask") buildAsk();
  reveal(links.get(step));
  for (const scroller of document.querySelectorAll(".panes, main")) scroller.scrollTop = 0;
  render();
  if (dialogue) dialogue.focus();
  else $({ setup: "household", ask: "response", review: "verdict" }[step.view]).focus({ preventScroll: true });
}

const move = (by) => go(steps[steps.indexOf(step) + by]);
const stepInAddress = () => steps.find((one) => [addressOf(one.id), `#${one.id}`].includes(location.hash));
const isUntouched = (one) => condition(one) === "missing" && !gapsOf(one.slot);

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
  const { total } = store.status;
  const missing = steps.filter(isMissing);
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
  showNotices($("left-behind"), step.view === "ask" ? [] : leftBehind());
  ({ setup: renderSetup, ask: renderAsk, review: renderReview })[step.view]();
}

// A quick hand has moved on before the last paste's warning arrives.
function leftBehind() {
  const previous = lastAsked ?? steps[steps.indexOf(step) - 1];
  if (!previous?.task || previous === step) return [];
  const messages = doubtsOf(previous).map((one) => `Previous answer: ${one.message}`);
  const gaps = gapsOf(previous.slot);
  return gaps ? [...messages, `The previous dialogue is unfinished. ${gaps}`] : messages;
}

// A banner, or a smaller window, may have pushed a warning out of view.
function revealNotice() {
  const near = document.activeElement.closest("#turns li, #one-turn, #totals tr");
  reveal(near?.matches("tr") ? near : [...(near?.querySelectorAll(".notice") ?? [])].at(-1));
}

function renderConflict() {
  const field = store.conflict;
  $("conflict").hidden = !field;
  if (!field) return;
  const replies = (value) =>
    repliesOf(value).map((reply, index) => (value.earlierResponses && reply ? `Turn ${index + 1}: ${reply}` : reply));
  const shown = ({ notes, flag, text, seen = {}, ...rest }) =>
    [...replies(rest), notes, flag, text, ...Object.values(seen)].filter(Boolean).join("\n") || "(nothing)";
  $("conflict-title").textContent = `Another tab or an import changed ${fieldName(field)}.`;
  $("conflict-stored").textContent = shown(store.fields[field]);
  $("conflict-mine").textContent = shown(store.get(field));
}

function fieldName(field) {
  const [kind, name] = field.split("/");
  const names = { answer: `the answer to ${name}`, exclusion: `the exclusion of ${name}`, notes: "the run notes" };
  return names[kind] ?? `the totals of ${state.names[name]}`;
}

function buildNavigation() {
  const link = (one) => {
    links.set(one, element("a", { href: addressOf(one.id) }, `${one.number ?? "Set-up"}`));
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
    return element("a", { href, download: household.savedAs[name] }, name);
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
  $("file-example").textContent = household.savedAs[household.files[0]];
  $("copy-memories").textContent = `Copy all ${household.memories.length}`;
  $("files").replaceChildren(...household.files.map(download));
  $("memories").replaceChildren(...household.memories.map(memory));
  $("memories").scrollTop = 0;
  $("totals").replaceChildren(...totalsOf(step.group).map(total));
}

function renderSetup() {
  const field = `totals/${step.group.id}`;
  totalsOf(step.group).forEach(({ label, seen, agrees }, index) => {
    const row = $("totals").rows[index];
    const [input, cell] = [row.cells[2].firstChild, row.cells[3]];
    const typed = store.get(field).seen[label] ?? "";
    fill(input, typed);
    let verdict = agrees ? "Agrees" : "Differs";
    if (typed.trim() !== seen.trim()) verdict = store.isStuck(field) ? "Not checked" : ""; // only the server compares
    if (isBlank(typed)) verdict = "";
    if (cell.textContent === verdict) return;
    Object.assign(cell, { textContent: verdict, className: verdict.toLowerCase().replace(" ", "-") });
    if (verdict === "Differs" || document.activeElement === input) reveal(row);
  });
  const reasons = step.group.tasks.map(reasonFor);
  $("import-failed").checked = reasons.every(Boolean) && reasons.includes(state.importFailed);
}

function buildAsk() {
  const { id, task } = step;
  const lines = questions.linesOf(task);
  const answer = { store, field: id, questions, doubts: () => doubtsOf(step) };
  const parts = { box: $("response"), notices: $("doubts"), remarks: $("remarks") };
  if (lines.length > 1) dialogue = new Dialogue(answer, lines, copy);
  else reply = new ReplyBox(answer, 1, parts, stopTimer);
  $("dialogue").hidden = !dialogue;
  $("one-turn").hidden = Boolean(dialogue);
  showLine($("question"), $("prompt"), lines[0]);
  $("copy").firstChild.textContent = $("prompt").hidden ? "Copy question " : "Copy prompt ";
}

function renderAsk() {
  const answer = store.get(step.id);
  const replies = repliesOf(answer);
  const repeat = state.repeats > 1 ? ` · repeat ${step.repeat}` : "";
  $("position").textContent = `${step.group.name} · question ${step.number} of ${step.group.tasks.length}${repeat}`;
  $("task").textContent = step.task;
  fill($("notes"), answer.notes);
  fill($("exclusion"), reasonFor(step.task));
  $("flag").value = answer.flag ?? "";
  $("flag").querySelector("[value=empty]").disabled = !replies.some(isBlank);
  const messages = replies.every(isBlank) ? leftBehind() : [];
  const setup = step.group.household ? condition(step.group.steps[0]) : "done";
  if (setup === "doubtful") messages.push("A total in this household's set-up differs from ours. Check the import.");
  if (setup === "missing" && step.number === 1) messages.push("Compare the totals in this household's set-up first.");
  showNotices($("dialogue-doubts"), dialogue ? messages : []);
  dialogue?.render();
  reply?.render(messages);
  renderTimer();
}

function renderReview() {
  const { warnings, exclusions, controlTotals } = store.status;
  const missing = steps.filter(isMissing);
  const why = (one) => (condition(one) === "unsaved" ? "Not saved." : holdsAQuestion(one) ? "It holds a question." : "");
  const entry = (id, name, text) => element("li", {}, element("a", { href: addressOf(id) }, name), element("span", {}, text));
  const answer = (slot, text) => entry(`answer/${slot}`, slot, text);
  const lists = {
    "Warnings, which change no score": warnings.map((one) => answer(slotName(one.taskId, one.repeat), one.message)),
    "Totals that differ": controlTotals
      .filter((check) => check.agrees === false)
      .map((check) => entry(`setup/${check.personaId}`, check.label, `${check.seen}, not ${check.expected}`)),
    Excluded: exclusions.map((one) => answer(one.taskId, one.reason)),
    Missing: missing.map((one) => answer(one.slot, why(one) || (gapsOf(one.slot) ?? ""))),
  };
  $("verdict").textContent = missing.length ? `${missing.length} still missing` : "Nothing is missing";
  $("score").hidden = store.status.missing.length > 0;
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
  if (view !== "ask" || !(await copy(questions.linesOf(task)[0].copied))) return;
  sessionStorage.setItem(state.runKey, JSON.stringify({ id, at: Date.now() }));
  $("response").focus();
  $("response").select(); // the answer to a retry replaces the first, which the run keeps
  renderTimer();
}

// The times of a new answer. The timer runs on past a pasted question.
function stopTimer(text, isPasted) {
  const start = questions.includes(text) ? null : timerStart();
  if (start) sessionStorage.removeItem(state.runKey);
  return { capturedAt: new Date().toISOString(), latencyMs: start && isPasted ? Math.max(0, Date.now() - start) : null };
}

function importFailedChanged({ target: { checked } }) {
  for (const task of step.group.tasks) {
    const untouched = reasonFor(task) === (checked ? "" : state.importFailed);
    if (untouched) store.edit(`exclusion/${task}`, { text: checked ? state.importFailed : "" });
  }
}

function shortcut(event) {
  const command = event.ctrlKey || event.metaKey;
  const alt = event.altKey && !command;
  // After a choice of outcome, a paste would otherwise go nowhere.
  if (command && event.code === "KeyV" && step.view === "ask" && !event.target.matches("textarea")) {
    (dialogue ?? $("response")).focus();
  }
  let action;
  if (command && event.key === "Enter") action = () => move(event.shiftKey ? -1 : 1);
  else if (alt && event.code === "KeyC") action = copyQuestion;
  else if (alt && event.code === "KeyM") action = () => go(nextMissing());
  else return;
  event.preventDefault();
  if (!event.repeat) action();
}

// Single keystrokes in one box make a burst, which is backed up once. A paste or an edit to a selection is none.
function trackBurst({ inputType, data, target }) {
  const isKey = /^(insertLineBreak|insertCompositionText|delete(Content|Word))/.test(inputType);
  const isLetter = inputType === "insertText" && (data ?? "").length <= 2;
  const isKeystroke = (isKey || isLetter) && target.selectionStart === target.selectionEnd;
  store.burst = isKeystroke ? (store.burst ?? crypto.randomUUID()) : null;
}

addEventListener("beforeinput", trackBurst, { capture: true });
addEventListener("focusin", () => (store.burst = null));
$("notes").oninput = ({ target }) => store.edit(step.id, { notes: target.value });
$("flag").onchange = ({ target }) => store.edit(step.id, { flag: target.value || null });
$("exclusion").oninput = ({ target }) => store.edit(`exclusion/${step.task}`, { text: target.value });
for (const button of $("reasons").children) {
  button.onmousedown = (event) => event.preventDefault(); // they show only while the box has the focus
  button.onclick = () => store.edit(`exclusion/${step.task}`, { text: button.textContent });
}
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
addEventListener("hashchange", () => stepInAddress() !== step && go(stepInAddress()));
addEventListener("resize", revealNotice);
new ResizeObserver(revealNotice).observe(document.querySelector(".top"));
addEventListener("focus", () => store.refresh());
addEventListener("beforeunload", (event) => store.drafts.size && event.preventDefault());
setInterval(renderTimer, 500);

$("run").textContent = `${state.label} · ${state.suite} · ${state.lane.replaceAll("_", " ")}`;
$("score-command").textContent = `pennybench score-run --run ${state.path}`;
for (const part of document.querySelectorAll("main, footer")) part.hidden = false;
buildNavigation();
go(stepInAddress() ?? nextMissing());
store.flush();
