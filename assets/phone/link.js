// The link keeps a socket to the game open, and the clock in step. game/phones/messages.py has the messages.

import { Clock } from "./clock.js";

// These are in milliseconds.
const FIRST_PINGS_EVERY = 80;
const PING_EVERY = 400;
const LOST_AFTER = 4000;
const RETRY_AFTER = 700;
const BETWEEN_ANSWERS = 70; // with the pings, this stays under the game's limit of 30 messages a second

const MESSAGE_TOO_BIG = 1009;
const DROPPED = [1001, 1008]; // the game closes with one of these codes, and names its reason

// A browser that is set to keep nothing throws at the mere mention of its storage.
function stored(storage, secret) {
  try {
    if (secret) window[storage].setItem("secret", secret);
    return window[storage].getItem("secret") ?? "";
  } catch {
    return "";
  }
}

export class Link {
  // `onMessage` gets what the page has to show. `onLost` gets the game's reason, or "" while the link tries again.
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.socket = null;
    this.clock = new Clock();
    this.secret = stored("sessionStorage");
    this.isDropped = false;
    this.nextPing = this.nextTry = 0;
    this.answeredAt = -Infinity;
    // A locked phone would keep its socket open for a while, and the game would play on without it.
    document.addEventListener("visibilitychange", () => {
      if (this.isDropped) return;
      if (document.hidden) this.lose("");
      else this.connect();
    });
    this.connect();
  }

  connect() {
    this.hangUp();
    this.isDropped = false;
    const socket = (this.socket = new WebSocket(new URL("socket", document.baseURI).href.replace("http", "ws")));
    socket.onopen = () => this.send({ kind: "hello", secret: this.secret, borrowed: stored("localStorage") });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = ({ code, reason }) =>
      this.lose(code === MESSAGE_TOO_BIG ? "too_long" : DROPPED.includes(code) ? reason : "");
    this.expectNews();
  }

  // An event's own time stamp is never used: iOS has kept it on another clock than `performance.now()`.
  answer(number, path) {
    const now = performance.now();
    if (now - this.answeredAt < BETWEEN_ANSWERS) return;
    this.answeredAt = now;
    this.send({ kind: "answer", number, path, at: this.clock.read(now / 1000) });
  }

  // A drop follows its hold closely, and neither may be lost.
  answerInTurn(number, path) {
    const now = performance.now();
    this.answeredAt = Math.max(now, this.answeredAt + BETWEEN_ANSWERS);
    setTimeout(() => this.send({ kind: "answer", number, path }), this.answeredAt - now);
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  ping() {
    this.send({ kind: "ping", sent: performance.now() / 1000 });
  }

  receive(message) {
    this.expectNews();
    if (message.kind === "welcome") {
      this.secret = message.secret;
      stored("sessionStorage", message.secret); // for a reload
      stored("localStorage", message.secret); // for a new tab, after the code has been scanned again
      this.ping();
    } else if (message.kind === "pong") {
      this.clock.note(message.sent, message.at, performance.now() / 1000);
      this.nextPing = setTimeout(() => this.ping(), this.clock.isSettled ? PING_EVERY : FIRST_PINGS_EVERY);
    } else {
      this.onMessage(message);
    }
  }

  expectNews() {
    clearTimeout(this.nextTry);
    this.nextTry = setTimeout(() => this.lose(""), LOST_AFTER);
  }

  lose(reason) {
    this.hangUp();
    this.isDropped = Boolean(reason);
    if (!reason && !document.hidden) this.nextTry = setTimeout(() => this.connect(), RETRY_AFTER);
    this.onLost(reason);
  }

  hangUp() {
    clearTimeout(this.nextPing);
    clearTimeout(this.nextTry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
