// The timeline: a slider, over a plot of the stack's depth at each step.

export class Timeline {
  #parts;
  #peaks = [];

  constructor(parts, seek) {
    this.#parts = parts;
    parts.timeline.addEventListener("input", () => seek(parts.timeline.valueAsNumber));
  }

  load(peaks) {
    this.#peaks = peaks;
    this.#parts.timeline.max = "";
  }

  /** Nothing after `lastKnown` is shown. */
  show(step, lastKnown) {
    const { timeline } = this.#parts;
    if (timeline.max !== String(lastKnown)) this.#plot(lastKnown);
    timeline.max = lastKnown;
    timeline.value = step;
  }

  #plot(lastKnown) {
    const known = this.#peaks.filter(([step]) => step <= lastKnown);
    const deepest = Math.max(1, ...known.map(([, depth]) => depth));
    const points = ["0,0", ...known.map(([step, depth]) => `${step},${-depth}`), `${lastKnown},0`];
    this.#parts.curve.setAttribute("points", points.join(" "));
    this.#parts.plot.setAttribute("viewBox", `0 ${-deepest} ${lastKnown || 1} ${deepest}`);
  }
}
