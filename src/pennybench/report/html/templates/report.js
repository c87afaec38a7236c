"use strict";

const FIRST_TASKS = 15;
const root = document.documentElement;

function setUpTheme() {
  const button = document.getElementById("theme");
  button.hidden = false;
  button.addEventListener("click", () => {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || preferred) === "dark" ? "light" : "dark";
  });
}

// So that "7500" finds "$7,500", and "401k" finds "401(k)".
function searchable(text) {
  return text.toLowerCase().replace(/(?<=\d),(?=\d)|[$()]/g, "").replaceAll("’", "'");
}

// The address holds the view's state, as in #advice.tasks?tags=Harm&run=1. Returns a function that shows it.
function setUpBrowser(browser) {
  const form = browser.querySelector("form");
  const list = browser.querySelector(".tasks");
  const more = browser.querySelector(".more");
  const tasks = [...list.children];
  const boxes = [...form.querySelectorAll("[name=run]")];
  const fields = [...form.querySelectorAll("select, [name=words]")];
  const anchor = `#${browser.dataset.id}.tasks`;
  const texts = new Map();
  let showsAll = false;

  function textOf(part) {
    if (!texts.has(part)) texts.set(part, searchable(part.textContent));
    return texts.get(part);
  }

  function chosenParts(task, selector) {
    return [...task.querySelectorAll(`${selector}:not([hidden])`)];
  }

  // One contender's answer must pass both the tag and the search.
  function matches(task, chosen) {
    const words = searchable(chosen.get("words")).split(/\s+/).filter(Boolean);
    const question = textOf(task.querySelector(".question"));
    const columns = chosenParts(task, ".column");
    return (
      ["domain", "household"].every((name) => !chosen.get(name) || task.dataset[name] === chosen.get(name)) &&
      chosenParts(task, ".chip").some(
        (chip, place) =>
          (!chosen.get("tags") || chip.dataset.tags.split("|").includes(chosen.get("tags"))) &&
          words.every((word) => question.includes(word) || textOf(columns[place]).includes(word)),
      )
    );
  }

  function sortKey(task, order) {
    const scores = chosenParts(task, ".chip").filter((chip) => chip.dataset.score).map((chip) => Number(chip.dataset.score));
    if (order === "place") return 0;
    if (!scores.length) return 1000;
    return Math.min(...scores) - (order === "gap" ? Math.max(...scores) : 0);
  }

  function update() {
    const chosen = new FormData(form);
    for (const box of boxes) {
      for (const part of list.querySelectorAll(`[data-run="${box.value}"]`)) part.hidden = !box.checked;
    }
    const keys = new Map(tasks.map((task) => [task, sortKey(task, chosen.get("order"))]));
    const ordered = [...tasks].sort((a, b) => keys.get(a) - keys.get(b));
    if (ordered.some((task, place) => task !== list.children[place])) list.append(...ordered);
    const found = ordered.filter((task) => matches(task, chosen));
    const places = new Map(found.map((task, place) => [task, place]));
    for (const task of tasks) {
      task.hidden = !places.has(task);
      task.classList.toggle("later", !showsAll && places.get(task) >= FIRST_TASKS);
    }
    form.querySelector("output").textContent = `${found.length} of ${tasks.length} tasks`;
    more.hidden = showsAll || found.length <= FIRST_TASKS;
    more.textContent = `Show all ${found.length} tasks`;
    return found;
  }

  function remember() {
    const state = new URLSearchParams(fields.filter((field) => field.value && field.value !== "place").map((field) => [field.name, field.value]));
    if (boxes.some((box) => !box.checked)) state.set("run", boxes.filter((box) => box.checked).map((box) => box.value).join("-"));
    if (showsAll) state.set("all", "1");
    history.replaceState(null, "", `${anchor}?${state}`);
  }

  form.hidden = false;
  form.addEventListener("input", () => {
    update();
    remember();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => {
    showsAll = true;
    update()[FIRST_TASKS].querySelector("summary").focus();
    remember();
  });

  return (place, query, target) => {
    const state = new URLSearchParams(place === anchor ? query : "");
    form.reset();
    for (const field of fields) {
      const value = state.get(field.name);
      if (value && (!field.options || [...field.options].some((option) => option.value === value))) field.value = value;
    }
    for (const box of boxes) box.checked = !state.has("run") || state.get("run").split("-").includes(box.value);
    showsAll = state.has("all") || tasks.indexOf(target) >= FIRST_TASKS;
    update();
  };
}

// Many tasks share one rule, so the file holds it once.
function setUpRules() {
  for (const rule of document.querySelectorAll(".rule[id]")) rule.hidden = true;
  for (const aside of document.querySelectorAll("[data-rule]")) {
    aside.addEventListener("toggle", () => {
      aside.lastElementChild.replaceChildren(...document.getElementById(aside.dataset.rule).cloneNode(true).childNodes);
    });
  }
}

const browsers = [...document.querySelectorAll(".browser")].map(setUpBrowser);

function followAddress() {
  const [place, query] = location.hash.split("?");
  const target = document.getElementById(place.slice(1));
  for (const show of browsers) show(place, query, target);
  if (target?.matches(".task")) {
    target.open = true;
    target.querySelector("summary").focus({ preventScroll: true });
  }
  target?.scrollIntoView();
}

setUpTheme();
setUpRules();
addEventListener("hashchange", followAddress);
addEventListener("click", (event) => {
  // A second click on the same link changes no hash.
  if (event.target.closest("a")?.getAttribute("href") === location.hash) followAddress();
});
followAddress();
