// This draws the page that the game has sent, and sends back what was tapped. It knows no game.
// Texts go in as `textContent` and pictures as images, so nothing that the game sends can become markup.

import { BedView } from "./bed.js";
import { Link } from "./link.js";

// These are in milliseconds.
const SEEN_AFTER = 300; // a tap so soon after a new step was meant for what was there before
const SIDE_SEEN_AFTER = 600; // such a button lies where a race's has just been
const REFUSAL_STAYS = 2600;
const LIT_FOR = 200;
const ADVICE_AFTER = 10000; // of looking for the game

// These are in pixels.
const LARGEST_TILE = 150;
const SLIDE = 40; // a finger that leaves its button by less still means it

const BLANK = { line: "", picture: "", face: "", name: "", score: "", cards: [], laid: [], options: [], press: null };

const [main, footer, line] = ["main", "footer", "#line"].map((selector) => document.querySelector(selector));
const pictures = new Map();
const fingers = new Map(); // by pointer: the button that it came down on
let words = { ...document.body.dataset };
let page = BLANK;
let taken = []; // the options that lead to the present step
let newCards = []; // those that were added by the last change of the hand
let stepShownAt = 0;
let remarkEnds = 0;
let adviceComes = 0;
let notice = "connecting"; // names the words for while the link tries again

const link = new Link(receive, showLost);
const garden = new BedView({
  element,
  image,
  send: (path) => link.answerInTurn(page.number, path),
  say: (word) => remark(words[word], "advice"),
});
showLost("");

function showLost(reason) {
  if (reason || document.hidden) stopLooking();
  else if (!adviceComes) adviceComes = setTimeout(advise, ADVICE_AFTER);
  const again = reason && reason !== "ended" && { id: "again", text: words.again, action: () => link.connect() };
  show({ ...BLANK, face: page.face, name: page.name, line: words[reason || notice], again });
}

function advise() {
  notice = "lost";
  showLost("");
}

function stopLooking() {
  clearTimeout(adviceComes);
  adviceComes = 0;
  notice = "connecting";
}

function receive(message) {
  if (message.kind === "words") {
    words = message.texts;
    document.documentElement.lang = message.language;
  } else if (message.kind === "pictures") {
    for (const [name, svg] of Object.entries(message.svg)) {
      pictures.set(name, `data:image/svg+xml,${encodeURIComponent(svg)}`);
    }
  } else {
    stopLooking();
    show(message);
  }
}

function show(next) {
  if (next.turn && !page.turn) buzz(120);
  else if (next.mood && next.mood !== page.mood) buzz(next.mood === "won" ? 60 : [80, 60, 80]);
  if (next.number !== page.number) {
    beginStep([]);
    garden.beginTurn();
  }
  const reply = page.reply && next.reply && next.reply[0] !== page.reply[0] ? next.reply[1] : null;
  if (reply !== null || !next.bed) endRemark();
  if (next.cards.join() !== page.cards.join()) {
    const hasDrawn = page.cards.length && page.cards.every((name) => next.cards.includes(name));
    newCards = hasDrawn ? next.cards.filter((name) => !page.cards.includes(name)) : [];
  }
  page = next;
  if (page.bed) garden.show(page.bed, reply);
  draw();
  if (reply) remark(reply, "refusal");
}

function beginStep(options) {
  taken = options;
  endRemark();
  stepShownAt = performance.now();
  fingers.clear();
}

function goTo(options) {
  beginStep(options);
  draw();
}

// A browser allows it only after the first touch, and an iPhone never does.
function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

// Tapping.

function take(option, node) {
  if (option.action) {
    option.action();
  } else if (option.refusal) {
    node.animate({ transform: [0, -8, 8, -4, 0].map((x) => `translateX(${x}px)`) }, 300);
    remark(option.refusal, "refusal");
  } else if (option.options.length) {
    goTo(option === page.leave ? [option] : [...taken, option]);
  } else {
    const steps = option === page.press ? [option] : [...taken, option];
    link.answer(page.number, steps.map((step) => step.id));
    if (option.idle) return;
    node.animate({ transform: ["scale(0.92)", "scale(1)"] }, LIT_FOR); // no colour: the game has yet to judge it
    buzz(20);
  }
}

// A browser sends no click after a finger has slid, or while another is down. The page may also have been redrawn.
function lift({ pointerId, clientX: x, clientY: y }) {
  const finger = fingers.get(pointerId);
  if (!finger) return;
  fingers.clear(); // any other was only resting
  const { option, node, box } = finger;
  if (Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < SLIDE) take(option, node);
}

function say(text, className = "") {
  const sign = page.sign && !className && !taken.length ? [image(page.sign)] : [];
  const die = page.bed?.die ? [image(page.bed.die)] : [];
  const working = page.bed?.working ? [element("b", "working", page.bed.working)] : [];
  line.replaceChildren(...sign, ...die, element("span", "", ...working, text));
  line.className = className;
}

// A remark takes the line's place for a while, whatever the others do meanwhile.
function remark(text, className) {
  endRemark();
  say(text, className);
  remarkEnds = setTimeout(() => {
    endRemark();
    say(presentLine());
  }, REFUSAL_STAYS);
}

function endRemark() {
  clearTimeout(remarkEnds);
  remarkEnds = 0;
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
  node.classList.toggle("idle", Boolean(option.idle));
  if (option.idle) node.setAttribute("aria-disabled", "true");
  if (option.label) node.setAttribute("aria-label", option.label);
  if (option.pictures?.length) node.append(element("span", "pictures", ...option.pictures.map(image)));
  if (option.text) node.append(element("span", "text", option.text));
  node.onpointerdown = ({ pointerId }) => {
    if (option === page.press || option.area === "corner") {
      take(option, node); // a race counts from the moment that the finger comes down
    } else if (performance.now() - stepShownAt > (option.area === "side" ? SIDE_SEEN_AFTER : SEEN_AFTER)) {
      fingers.set(pointerId, { option, node, box: node.getBoundingClientRect() });
    }
  };
  node.onclick = (event) => event.detail || take(option, node); // with no `detail`, it is a screen reader's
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
  const hasBed = Boolean(page.bed) && !taken.length;
  const aside = hasBed ? offered : taken.length ? [] : within("side");
  const listed = offered.filter((option) => !aside.includes(option) && (taken.length || option.area !== "hand"));
  const below = aside.map((option) => button(option, "side"));
  const parts = [];
  let press = taken.length ? null : page.press;

  if (hasBed) {
    parts.push(garden.node);
  } else if (within("corner").length) {
    parts.push(corners(within("corner")));
    press = null; // a corner is the press
  } else if (within("cell").length) {
    parts.push(cells(within("cell")));
  } else if (listed.length) {
    parts.push(element("div", "grid", ...listed.map((option) => button(option, "tile"))));
  } else if (press && !(press.text && page.cards.length)) {
    if (page.cards.length) parts.push(element("div", "strip", ...page.cards.map(image)));
    const huge = button(press, "press huge");
    if (page.mood) huge.querySelector(".pictures").replaceChildren(image(page.sign));
    parts.push(huge);
    press = null;
  } else if (page.cards.length) {
    parts.push(hand(within("hand")));
  } else if (page.picture || page.face) {
    parts.push(element("div", "picture", image(page.picture || (page.mood && page.sign) || page.face)));
  }
  if (press) below.push(button(press, "press"));
  if (page.again) below.push(button(page.again, "side"));
  const back = { id: "back", text: words.back, action: () => goTo(taken.slice(0, -1)) };
  if (taken.length) below.push(button(back, "side"));

  // A hand keeps the room for its buttons, so that the cards do not jump when one comes.
  const holdsHand = !taken.length && parts[0]?.className === "grid" && !listed.length;
  document.body.classList.toggle("hand", holdsHand);
  document.body.classList.toggle("planting", hasBed);
  document.body.classList.toggle("buttons", below.length > 0);
  document.body.classList.toggle("turn", Boolean(page.turn));
  document.body.dataset.mood = (!taken.length && page.mood) || "";
  document.querySelector("#leave").replaceChildren(...(page.leave ? [button(page.leave, "")] : []));
  const face = document.querySelector("#face");
  face.hidden = !page.face;
  if (page.face) face.src = pictures.get(page.face);
  document.querySelector("#name").textContent = page.name || document.title;
  document.querySelector("#score").textContent = page.score;
  if (!remarkEnds) say(presentLine());
  if (!hasBed || !garden.node.isConnected) main.replaceChildren(...parts); // or the finger would lose its tile
  footer.replaceChildren(...below);
  fit();
}

// A grid gets the number of columns that makes its squares largest, unless its cells have places of their own.
function fit() {
  garden.draw();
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

document.addEventListener("pointerup", lift);
document.addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
new ResizeObserver(fit).observe(main);
// Safari pinches and pans whatever the style sheet says, and Android opens a menu under a long press.
for (const kind of ["gesturestart", "touchmove", "contextmenu", "dblclick"]) {
  document.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
}
