// A bed and its tiles: drag one to plant it, and tap it to turn it. game/phones/beds.py judges every drop.

const DRAG_AFTER = 8; // pixels; a finger that moves less has tapped
const LIFT = 0.6; // cells by which a tile rides above the finger, so that it can be seen
const SNAP = 0.8; // cells from which a tile finds a place where it fits

const height = (turn) => Math.floor(Math.max(...turn.cells) / turn.width) + 1;

function put(node, left, top, width, height, unit = "px") {
  for (const [side, size] of Object.entries({ left, top, width, height })) node.style[side] = `${size}${unit}`;
  return node;
}

export class BedView {
  // `host` makes elements and images, sends a path to the game, and says a line.
  constructor(host) {
    this.host = host;
    this.node = host.element("div", "garden");
    this.hand = host.element("div", "carried");
    this.forget();
    document.addEventListener("pointermove", (event) => this.move(event));
    document.addEventListener("pointerup", (event) => this.lift(event));
    document.addEventListener("pointercancel", ({ pointerId }) => pointerId === this.finger?.id && this.letGo());
  }

  forget() {
    this.bed = null;
    this.turns = new Map(); // by tile: how often it has been turned
    this.beginTurn();
  }

  beginTurn() {
    this.slots = []; // a loose tile keeps its place, whatever the others take
    this.finger = this.dropped = this.raised = null;
    this.hand.remove();
  }

  // `reply` is the game's word on this phone's last path, if that is new: "" or a refusal.
  show(bed, reply) {
    if (bed.picture !== this.bed?.picture) this.forget();
    this.bed = bed;
    if (reply !== null && (reply || !bed.held || bed.held !== this.dropped?.id)) this.dropped = null;
    const loose = bed.pieces.filter((piece) => !piece.lies).map((piece) => piece.id);
    for (const id of loose.filter((id) => !this.slots.includes(id))) {
      const free = this.slots.findIndex((other) => !loose.includes(other));
      this.slots[free < 0 ? this.slots.length : free] = id;
    }
    if (reply && this.finger?.isHolding && !this.finger.isAfterDrop) this.finger = null;
    if (reply !== null && this.finger) this.finger.isAfterDrop = false;
    if (bed.held && !this.finger && !this.dropped) this.host.send(["loose"]);
    this.draw();
  }

  turnOf(piece) {
    return piece.turns[(piece.lies ? piece.lies[2] : (this.turns.get(piece.id) ?? 0)) % piece.turns.length];
  }

  // Drawing.

  draw() {
    const { bed, node, host } = this;
    const [wide, high] = [node.clientWidth, node.clientHeight];
    if (!bed || !wide) return;
    const [across, down] = [bed.columns + 2 * bed.rim, bed.rows + 2 * bed.rim];
    const share = this.slots.length > 6 ? 0.56 : 0.66;
    const isWide = wide > 1.1 * high;
    const cell = Math.min((wide * (isWide ? share : 1)) / across, (high * (isWide ? 1 : share)) / down, 84);
    const [left, top] = isWide ? [0, (high - down * cell) / 2] : [(wide - across * cell) / 2, 0];
    this.soil = { x: left + bed.rim * cell, y: top + bed.rim * cell, cell };
    const tray = isWide ? [across * cell + 4, 0] : [0, down * cell + 4];
    tray.push(wide - tray[0], high - tray[1]);

    const lying = (piece) => (piece.id === this.dropped?.id ? this.dropped.at : piece.lies);
    const inBed = bed.pieces.filter((piece) => lying(piece));
    node.replaceChildren(
      put(host.element("div", "bed", host.image(bed.picture)), left, top, across * cell, down * cell),
      put(host.element("div", "tray"), ...tray),
      ...inBed.map((piece) => {
        const turn = piece.id === this.dropped?.id ? this.dropped.turn : this.turnOf(piece);
        return this.handle(piece, this.onSoil(this.tile(turn, "piece"), turn, ...lying(piece)));
      }),
      ...bed.ghosts.map(([row, column, turn]) => this.onSoil(this.tile(turn, "ghost hint"), turn, row, column)),
      ...this.loose(bed.pieces.filter((piece) => !lying(piece)), ...tray),
    );
    this.carry();
  }

  // Only a tile's own cells take a touch, since a neighbour may lie in its corner.
  tile(turn, className) {
    const [wide, high] = [100 / turn.width, 100 / height(turn)];
    const cell = (n) =>
      put(this.host.element("i", ""), (n % turn.width) * wide, Math.floor(n / turn.width) * high, wide, high, "%");
    const node = this.host.element("div", className, this.host.image(turn.picture), ...turn.cells.map(cell));
    node.dataset.turn = turn.id;
    return node;
  }

  onSoil(node, turn, row, column) {
    const { x, y, cell } = this.soil;
    return put(node, x + column * cell, y + row * cell, turn.width * cell, height(turn) * cell);
  }

  loose(pieces, left, top, wide, high) {
    const count = this.slots.length;
    const side = (columns) => Math.min(wide / columns, high / Math.ceil(count / columns));
    const columns = this.slots.reduce((best, _, n) => (side(n + 1) > side(best) ? n + 1 : best), 1);
    const [across, down] = [wide / columns, high / Math.ceil(count / columns)];
    return pieces.map((piece) => {
      const [turn, n] = [this.turnOf(piece), this.slots.indexOf(piece.id)];
      const cell = Math.min((side(columns) - 8) / Math.max(3, turn.width, height(turn)), this.soil.cell);
      const [width, tall] = [turn.width * cell, height(turn) * cell];
      const tile = put(this.tile(turn, "shape"), (across - width) / 2, (down - tall) / 2, width, tall);
      const slot = this.host.element("div", `slot ${piece.use || "idle"}`, tile);
      slot.dataset.turn = turn.id;
      put(slot, left + (n % columns) * across, top + Math.floor(n / columns) * down, across, down);
      return this.handle(piece, slot);
    });
  }

  handle(piece, node) {
    node.dataset.id = piece.id;
    node.classList.toggle("marked", piece.marked || piece.id === this.raised);
    node.classList.toggle("away", piece.id === this.finger?.piece.id && Boolean(this.finger.isHolding));
    node.onpointerdown = ({ pointerId: id, clientX: x, clientY: y }) => {
      if (this.finger?.isHolding) return;
      const [box, turn] = [node.getBoundingClientRect(), this.turnOf(piece)];
      const grip = piece.lies
        ? [(x - box.left) / this.soil.cell, (y - box.top) / this.soil.cell]
        : [turn.width / 2, height(turn) / 2 + LIFT];
      this.finger = { id, x, y, piece, turn, grip, path: [piece.lies ? "planted" : "loose", piece.id] };
      this.node.setPointerCapture(id); // the tile's own node is replaced whenever anybody moves
    };
    return node;
  }

  carry() {
    this.node.querySelector(".target")?.remove();
    if (!this.finger?.isHolding) return this.hand.remove();
    const { x, y, grip, turn } = this.finger;
    const { cell } = this.soil;
    put(this.hand, x - grip[0] * cell, y - grip[1] * cell, turn.width * cell, height(turn) * cell);
    if (!this.hand.isConnected) {
      this.hand.replaceChildren(this.host.image(turn.picture));
      document.body.append(this.hand);
    }
    const target = this.target();
    if (target) this.node.append(this.onSoil(this.tile(turn, `ghost target ${target.fits}`), turn, ...target.at));
  }

  // The place that the carried tile would be dropped on, or null away from the bed.
  target() {
    const { x, y, grip, turn, piece } = this.finger;
    const [box, { rows, columns, pieces }] = [this.node.getBoundingClientRect(), this.bed];
    const row = (y - box.top - this.soil.y) / this.soil.cell - grip[1];
    const column = (x - box.left - this.soil.x) / this.soil.cell - grip[0];
    const isOver = (from, size, length) => from + size / 2 > -0.3 && from + size / 2 < length + 0.3;
    if (!isOver(row, height(turn), rows) || !isOver(column, turn.width, columns)) return null;
    const away = (at) => Math.hypot(at[0] - row, at[1] - column);
    const fits = pieces.find(({ id }) => id === piece.id)?.turns.find(({ id }) => id === turn.id)?.fits ?? [];
    const places = [...fits.map((n) => [Math.floor(n / columns), n % columns]), ...(piece.lies ? [piece.lies] : [])];
    const [nearest] = places.sort((one, other) => away(one) - away(other));
    if (nearest && away(nearest) < SNAP) return { at: nearest.slice(0, 2), fits: "fits" };
    const within = (at, most) => Math.max(0, Math.min(Math.round(at), most));
    return { at: [within(row, rows - height(turn)), within(column, columns - turn.width)], fits: "" };
  }

  // The finger.

  move({ pointerId, clientX: x, clientY: y }) {
    const { finger } = this;
    if (finger?.id !== pointerId) return;
    if (!finger.isHolding && Math.hypot(x - finger.x, y - finger.y) < DRAG_AFTER) return;
    Object.assign(finger, { x, y });
    if (finger.isHolding) return this.carry();
    if (finger.piece.use === "pick") return this.raise(finger.piece);
    Object.assign(finger, { isHolding: true, isAfterDrop: Boolean(this.dropped) });
    this.host.send([...finger.path, "hold"]);
    this.draw();
  }

  lift({ pointerId }) {
    if (this.finger?.id !== pointerId) return;
    const { piece, turn, path, isHolding } = this.finger;
    if (!isHolding) return this.tap(piece, path);
    const at = this.target()?.at;
    if (at ? at.join() === piece.lies?.slice(0, 2).join() : !piece.lies) return this.letGo();
    this.host.send([...path, ...(at ? [turn.id, `at ${at.join(" ")}`] : ["out"])]);
    this.turns.set(piece.id, piece.turns.indexOf(turn));
    this.finger = null;
    this.dropped = at && { id: piece.id, turn, at }; // it lies there until the game has had its say
    this.draw();
  }

  letGo() {
    if (this.finger.isHolding) this.host.send(["loose"]);
    this.finger = null;
    this.draw();
  }

  tap(piece, path) {
    this.finger = null;
    if (piece.use === "pick" && this.raised !== piece.id) return this.raise(piece);
    if (piece.use === "pick") this.host.send(path);
    else if (piece.lies) this.host.send([...path, "out"]);
    else this.turns.set(piece.id, (this.turns.get(piece.id) ?? 0) + 1);
    this.raised = null;
    this.draw();
  }

  // A pick cannot be taken back, so it takes a second tap.
  raise(piece) {
    this.finger = null;
    this.raised = piece.id;
    this.host.say("tap_again");
    this.draw();
  }
}
