// The message and the sentence, which are all that a screen reader hears of a step.

import { make } from "./dom.js";

const LOCATIONS = /(\[-?\d+, -?\d+\])/;

/** A new element, in whose text no line ends in the middle of a location. */
export function phrase(tag, className, text) {
  const element = make(tag, className);
  for (const part of text.split(LOCATIONS)) {
    element.append(LOCATIONS.test(part) ? make("span", "location", part) : part);
  }
  return element;
}

export function say(status, { message = "", mood = "", sentence = "", question = "", score = "" }) {
  const parts = [
    phrase("span", mood, `${message} `),
    phrase("span", "sentence", `${sentence} `),
    phrase("strong", "", `${question} `),
    phrase("span", "good", score),
  ];
  const text = parts.map((part) => part.textContent).join("");
  if (text !== status.textContent) status.replaceChildren(...parts);
}
