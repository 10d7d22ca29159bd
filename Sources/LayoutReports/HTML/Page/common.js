// Reads what `SceneData` and `SceneSection` wrote. Users' text reaches the document only as text nodes, or
// inside markup that `Markup` escaped.
"use strict";
const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Cuts a string of numbers into rows.
function rows(text, length) {
  const numbers = text ? text.split(" ").map(Number) : [];
  return Array.from(
    { length: numbers.length / length },
    (_, row) => numbers.slice(row * length, (row + 1) * length),
  );
}

// Pictures are drawn only when their place comes near the window.
const waiting = new Map();
const watcher = new IntersectionObserver(
  (entries) => entries.forEach((entry) => entry.isIntersecting && arrive(entry.target)),
  { rootMargin: "600px 0px" },
);

function whenNear(node, work) {
  waiting.set(node, work);
  watcher.observe(node);
}

function forget(node) {
  waiting.delete(node);
  watcher.unobserve(node);
}

function arrive(node) {
  const work = waiting.get(node);
  forget(node);
  work?.();
}
