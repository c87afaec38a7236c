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

// Returns a function that brings one of this browser's tasks into view, whatever the filters say.
function setUpBrowser(browser) {
  const form = browser.querySelector("form");
  const list = browser.querySelector(".tasks");
  const more = browser.querySelector(".more");
  const tasks = [...list.children];
  const texts = new Map();
  let limit = FIRST_TASKS;

  function textOf(task) {
    if (!texts.has(task)) texts.set(task, task.textContent.toLowerCase());
    return texts.get(task);
  }

  function matches(task, chosen) {
    const words = chosen.get("words").toLowerCase().split(/\s+/).filter(Boolean);
    return (
      ["domain", "household"].every((name) => !chosen.get(name) || task.dataset[name] === chosen.get(name)) &&
      (!chosen.get("tags") || task.dataset.tags.split("|").includes(chosen.get("tags"))) &&
      words.every((word) => textOf(task).includes(word))
    );
  }

  function sortKey(task, order) {
    const chips = [...task.querySelectorAll(".chip:not([hidden])")].filter((chip) => chip.dataset.score);
    const scores = chips.map((chip) => Number(chip.dataset.score));
    if (order === "place") return 0;
    if (!scores.length) return 1000;
    return Math.min(...scores) - (order === "gap" ? Math.max(...scores) : 0);
  }

  function update() {
    const chosen = new FormData(form);
    for (const box of form.querySelectorAll("[name=run]")) {
      for (const part of list.querySelectorAll(`[data-run="${box.value}"]`)) part.hidden = !box.checked;
    }
    const keys = new Map(tasks.map((task) => [task, sortKey(task, chosen.get("order"))]));
    const ordered = [...tasks].sort((a, b) => keys.get(a) - keys.get(b));
    if (ordered.some((task, place) => task !== list.children[place])) list.append(...ordered);
    const found = ordered.filter((task) => matches(task, chosen));
    const shown = new Set(found.slice(0, limit));
    for (const task of tasks) task.hidden = !shown.has(task);
    form.querySelector("output").textContent = `${found.length} of ${tasks.length} tasks`;
    more.hidden = found.length <= limit;
    more.textContent = `Show all ${found.length} tasks`;
    return found;
  }

  form.hidden = false;
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => {
    limit = Infinity;
    update()[FIRST_TASKS].querySelector("summary").focus();
  });
  update();

  return (task) => {
    if (!tasks.includes(task) || !task.hidden) return;
    form.reset();
    limit = Infinity;
    update();
  };
}

const revealers = [...document.querySelectorAll(".browser")].map(setUpBrowser);

function openLinkedTask() {
  const task = document.getElementById(location.hash.slice(1));
  if (!task || !task.matches(".task")) return;
  for (const reveal of revealers) reveal(task);
  task.open = true;
  task.scrollIntoView();
  task.querySelector("summary").focus({ preventScroll: true });
}

setUpTheme();
addEventListener("hashchange", openLinkedTask);
addEventListener("click", (event) => {
  // A second click on the same link changes no hash.
  if (event.target.closest("a")?.getAttribute("href") === location.hash) openLinkedTask();
});
openLinkedTask();
