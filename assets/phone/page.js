// This draws the page that the game has sent, and sends back what was tapped. It knows no game.
// Texts go in as `textContent` and pictures as images, so nothing that the game sends can become markup.

import { Link } from "./link.js";

// These are in milliseconds.
const SEEN_AFTER = 300; // a tap so soon after a new step was meant for what was there before
const SIDE_SEEN_AFTER = 600; // such a button lies where a race's has just been
const REFUSAL_STAYS = 2600;
const LIT_FOR = 350;

const LARGEST_TILE = 150; // pixels
const BLANK = { line: "", picture: "", face: "", name: "", score: "", cards: [], laid: [], options: [], press: null };

const [main, footer, line] = ["main", "footer", "#line"].map((selector) => document.querySelector(selector));
const pictures = new Map();
let words = {};
let page = BLANK;
let taken = []; // the options that lead to the present step
let newCards = []; // those that were added by the last change of the hand
let stepShownAt = 0;
let refusalEnds = 0;

const link = new Link(receive, (reason) => {
  const again = { id: "again", text: words.again, action: () => link.connect() };
  const notice = words[reason || "connecting"] ?? "…";
  show({ ...BLANK, face: page.face, name: page.name, line: notice, again: reason && reason !== "ended" && again });
});

function receive(message) {
  if (message.kind === "words") {
    words = message.texts;
    document.documentElement.lang = message.language;
  } else if (message.kind === "pictures") {
    for (const [name, svg] of Object.entries(message.svg)) {
      pictures.set(name, `data:image/svg+xml,${encodeURIComponent(svg)}`);
    }
  } else {
    show(message);
  }
}

function show(next) {
  if (next.turn && !page.turn) buzz(120);
  if (next.number !== page.number) {
    taken = [];
    stepShownAt = performance.now();
  }
  if (next.cards.join() !== page.cards.join()) {
    const hasDrawn = page.cards.length && page.cards.every((name) => next.cards.includes(name));
    newCards = hasDrawn ? next.cards.filter((name) => !page.cards.includes(name)) : [];
  }
  page = next;
  draw();
}

function goTo(options) {
  taken = options;
  stepShownAt = performance.now();
  draw();
}

// A browser allows it only after the first touch, and an iPhone never does.
function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

// Tapping.

function take(option, node, event) {
  if (option.action) {
    option.action();
  } else if (option.refusal) {
    node.animate({ translate: ["0", "-8px", "8px", "-4px", "0"] }, 300);
    say(option.refusal, true);
  } else if (option.options.length) {
    goTo([...taken, option]);
  } else {
    const steps = option === page.press ? [option] : [...taken, option];
    link.answer(page.number, steps.map((step) => step.id), event.timeStamp);
    node.animate({ background: ["#8fdc72", "#8fdc72"] }, LIT_FOR);
    buzz(20);
  }
}

function say(text, isRefusal = false) {
  clearTimeout(refusalEnds);
  line.textContent = text;
  line.className = isRefusal ? "refusal" : "";
  if (isRefusal) refusalEnds = setTimeout(() => say(presentLine()), REFUSAL_STAYS);
}

function presentLine() {
  return taken[taken.length - 1]?.line || page.line;
}

// Drawing.

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function image(name) {
  return Object.assign(new Image(), { src: pictures.get(name), alt: "", draggable: false });
}

function button(option, className) {
  const node = element("button", className);
  node.dataset.id = option.id;
  node.classList.toggle("dimmed", Boolean(option.dimmed));
  if (option.label) node.setAttribute("aria-label", option.label);
  if (option.pictures?.length) node.append(element("span", "pictures", ...option.pictures.map(image)));
  if (option.text) node.append(element("span", "text", option.text));
  if (option === page.press || option.area === "corner") {
    // A race counts from the moment that the finger comes down. A click with no `detail` is a screen reader's.
    node.onpointerdown = (event) => take(option, node, event);
    node.onclick = (event) => event.detail || take(option, node, event);
  } else {
    const seenAfter = option.area === "side" ? SIDE_SEEN_AFTER : SEEN_AFTER;
    node.onclick = (event) => event.timeStamp - stepShownAt > seenAfter && take(option, node, event);
  }
  return node;
}

function placed(node, row, column) {
  node.style.gridArea = `${row + 1} / ${column + 1}`;
  return node;
}

function corners(options) {
  const one = (option) => {
    const [corner] = option.place;
    return placed(button(option, `corner corner-${corner}`), Math.floor(corner / 2), corner % 2);
  };
  return element("div", "corners", ...options.map(one));
}

function cells(options) {
  const all = [
    ...page.laid.map(([row, column, name]) => [row, column, element("div", "card", image(name))]),
    ...options.map((option) => [...option.place, button(option, "cell")]),
  ];
  const [top, left] = [0, 1].map((axis) => Math.min(...all.map((one) => one[axis])));
  const grid = element("div", "grid", ...all.map(([row, column, node]) => placed(node, row - top, column - left)));
  grid.dataset.rows = Math.max(...all.map(([row]) => row)) - top + 1;
  grid.dataset.columns = Math.max(...all.map(([, column]) => column)) - left + 1;
  return grid;
}

function hand(options) {
  const card = (name, index) => {
    const option = options.find(({ place }) => place[0] === index);
    const className = newCards.includes(name) ? "card new" : "card";
    return option ? button(option, className) : element("div", className, image(name));
  };
  return element("div", "grid", ...page.cards.map(card));
}

function draw() {
  const offered = taken.length ? taken[taken.length - 1].options : page.options;
  const within = (...areas) => offered.filter((option) => areas.includes(option.area));
  // After the first step, the way back is the only button below.
  const aside = taken.length ? [] : within("side");
  const listed = offered.filter((option) => !aside.includes(option) && (taken.length || option.area !== "hand"));
  const below = aside.map((option) => button(option, "side"));
  const parts = [];
  let press = taken.length ? null : page.press;

  if (within("corner").length) {
    parts.push(corners(within("corner")));
    press = null; // a corner is the press
  } else if (within("cell").length) {
    parts.push(cells(within("cell")));
  } else if (listed.length) {
    parts.push(element("div", "grid", ...listed.map((option) => button(option, "tile"))));
  } else if (press && !(press.text && page.cards.length)) {
    if (page.cards.length) parts.push(element("div", "strip", ...page.cards.map(image)));
    parts.push(button(press, "press huge"));
    press = null;
  } else if (page.cards.length) {
    parts.push(hand(within("hand")));
  } else if (page.picture || page.face) {
    parts.push(element("div", "picture", image(page.picture || page.face)));
  }
  if (press) below.push(button(press, "press"));
  if (page.again) below.push(button(page.again, "side"));
  const back = { id: "back", text: words.back, action: () => goTo(taken.slice(0, -1)) };
  if (taken.length) below.push(button(back, "side"));

  // A hand keeps the room for its buttons, so that the cards do not jump when one comes.
  const holdsHand = !taken.length && parts[0]?.className === "grid" && !listed.length;
  document.body.classList.toggle("hand", holdsHand);
  document.body.classList.toggle("buttons", below.length > 0);
  document.body.classList.toggle("turn", Boolean(page.turn));
  const face = document.querySelector("#face");
  face.hidden = !page.face;
  if (page.face) face.src = pictures.get(page.face);
  document.querySelector("#name").textContent = page.name || document.title;
  document.querySelector("#score").textContent = page.score;
  say(presentLine());
  main.replaceChildren(...parts);
  footer.replaceChildren(...below);
  fit();
}

// A grid gets the number of columns that makes its squares largest, unless its cells have places of their own.
function fit() {
  const grid = main.querySelector(".grid");
  if (!grid) return;
  const count = grid.children.length;
  const rows = (columns) => grid.dataset.rows ?? Math.ceil(count / columns);
  const side = (columns) => Math.min(main.clientWidth / columns, main.clientHeight / rows(columns));
  let columns = Number(grid.dataset.columns ?? 1);
  for (let more = 2; more <= count && !grid.dataset.columns; more++) {
    if (side(more) > side(columns)) columns = more;
  }
  grid.style.setProperty("--columns", columns);
  grid.style.setProperty("--side", `${Math.floor(Math.min(side(columns), LARGEST_TILE))}px`);
}

new ResizeObserver(fit).observe(main);
// Safari pinches and pans whatever the style sheet says, and Android opens a menu under a long press.
for (const kind of ["gesturestart", "touchmove", "contextmenu", "dblclick"]) {
  document.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
}
