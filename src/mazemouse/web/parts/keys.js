// What each key presses. The names are those of the player's buttons.

const PLAYING_KEYS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "back",
  PageDown: "forward",
  Home: "first",
  End: "last",
  p: "codeTab",
  g: "ask",
  a: "mend",
};
const GUESSING_KEYS = {
  ...PLAYING_KEYS,
  " ": "choose",
  Enter: "choose",
  ArrowLeft: "west",
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
};
/** The keys that are left to whatever has the focus. */
const OWN_KEYS = {
  "dialog, textarea, input:not(#timeline), select:not(#speed)": /./,
  "#speed": /^(?!Page)/,
  "button": /^( |Enter)$/,
  ".guessing #timeline, #printed": /^Arrow/,
  ".scrolls": /^(ArrowUp|ArrowDown|Home|End)$/,
};

/** The name of the button that a key presses, if it presses one. */
export function buttonFor(event, isGuessing) {
  if (event.altKey || event.ctrlKey || event.metaKey) return null;
  const [focused] = event.composedPath();
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  for (const [selector, keys] of Object.entries(OWN_KEYS)) {
    if (focused.closest(selector) && keys.test(key)) return null;
  }
  return (isGuessing ? GUESSING_KEYS : PLAYING_KEYS)[key] ?? null;
}
