// This clock reads the game's time on the phone, in seconds.
//
// The game stamped each pong after the ping left and before the pong came. So every ping gives an upper and a lower
// bound for the difference between the two clocks. The quickest way there and the quickest way back are seldom those
// of one ping, so the bounds are narrowed separately.

const PINGS_KEPT = 64; // about half a minute's, in which two clocks drift apart by a millisecond or two

export class Clock {
  constructor() {
    this.bounds = [];
  }

  get isSettled() {
    return this.bounds.length >= PINGS_KEPT / 2;
  }

  note(sent, gameTime, received) {
    const least = gameTime - received;
    const most = gameTime - sent;
    // Bounds that contradict the new ones are from before the phone's clock stood still or jumped.
    const earlier = this.bounds.filter((old) => old.least <= most && least <= old.most);
    this.bounds = [...earlier.slice(1 - PINGS_KEPT), { least, most }];
  }

  // It returns null before the first pong. The game then goes by when the answer arrives.
  read(phoneTime) {
    if (!this.bounds.length) return null;
    const least = Math.max(...this.bounds.map((one) => one.least));
    const most = Math.min(...this.bounds.map((one) => one.most));
    return phoneTime + (least + most) / 2;
  }
}
