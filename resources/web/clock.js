// Counts up, or down from a limit, in seconds. See editor/play/clock.py.

class Clock {
  constructor(now, limit) {
    this.now = now;
    this.limit = limit;
    this.banked = 0;
    this.since = now();
  }

  get running() {
    return this.since !== null;
  }

  get elapsed() {
    const seconds = this.banked + (this.running ? this.now() - this.since : 0);
    return Math.min(seconds, this.limit ?? Infinity);
  }

  get remaining() {
    return (this.limit ?? Infinity) - this.elapsed;
  }

  get text() {
    return timeText(this.limit === null ? this.elapsed : Math.ceil(this.remaining));
  }

  stop() {
    this.banked = this.elapsed;
    this.since = null;
  }

  start() {
    this.banked = this.elapsed;
    this.since = this.now();
  }
}

function timeText(seconds) {
  const padded = (number) => String(number).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minute = Math.floor(seconds / 60) % 60;
  const second = padded(Math.floor(seconds) % 60);
  return hours ? `${hours}:${padded(minute)}:${second}` : `${minute}:${second}`;
}
