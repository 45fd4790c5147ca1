// The timeline: a slider, over a plot of the stack's depth at each step.

/** Nothing after `lastKnown` is shown. */
export function drawTimeline({ timeline, plot, curve }, peaks, lastKnown) {
  const known = peaks.filter(([step]) => step <= lastKnown);
  const deepest = Math.max(1, ...known.map(([, depth]) => depth));
  const points = ["0,0", ...known.map(([step, depth]) => `${step},${-depth}`), `${lastKnown},0`];
  curve.setAttribute("points", points.join(" "));
  plot.setAttribute("viewBox", `0 ${-deepest} ${lastKnown || 1} ${deepest}`);
  timeline.max = lastKnown;
}
