// What each key presses. The names are those of the player's buttons.

const PLAYING_KEYS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "back",
  PageDown: "forward",
  Home: "first",
  End: "last",
  p: "showCode",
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

/** The name of the button that a key presses, unless the key is the focused part's own. */
export function buttonFor(event, isGuessing) {
  if (event.altKey || event.ctrlKey || event.metaKey) return null;
  const [focused] = event.composedPath();
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (focused.closest("dialog, textarea, select, input:not(#timeline)")) return null;
  if (focused.matches("button") && [" ", "Enter"].includes(key)) return null;
  if (focused.matches(".scrolls") && /^(ArrowUp|ArrowDown|Home|End)$/.test(key)) return null;
  return (isGuessing ? GUESSING_KEYS : PLAYING_KEYS)[key] ?? null;
}
