"""Finds what is wrong with a player's layout, at each size and with each panel on and off."""

PHONES = [(320, 568), (390, 640), (390, 844), (568, 320), (844, 390)]
LARGER = [(600, 600), (600, 640), (700, 640), (820, 1180), (1024, 768), (1366, 650), (1920, 1080)]

# A frame is resized, and not the window, because WebKit's window cannot be as small as a phone.
FAULTS = """async (frame, sizes, selector) => {
  const player = frame.contentDocument.querySelector(selector);
  const root = player.shadowRoot;
  const page = frame.contentDocument.documentElement;
  const all = (selector) => [...root.querySelectorAll(selector)].filter((it) => it.offsetParent);
  const faults = new Set();

  function look(width, height) {
    const fault = (words) => faults.add(`${width} x ${height}: ${words}`);
    const maze = root.querySelector("#maze").shadowRoot;
    const parts = [...all("button, select, #track, #head p, .panel, #words")];
    parts.push(maze.querySelector("canvas"));
    const boxes = new Map(parts.map((part) => [part, part.getBoundingClientRect()]));
    const room = player.getBoundingClientRect();
    if (room.x < 0 || room.right > width || room.height > height) fault("the player is too large");
    for (const [part, box] of boxes) {
      const { x, y, right, bottom } = room;
      const isOut = box.x < x || box.y < y || box.right > right || box.bottom > bottom;
      const leastHeight = part.matches(".panel:not(#legend)") ? 44 : 16;
      if (isOut) fault(`${part.id} is out`);
      if (box.width < 24 || box.height < leastHeight) fault(`${part.id} is small`);
      for (const [other, its] of boxes) {
        const across = Math.min(box.right, its.right) - Math.max(box.x, its.x);
        const down = Math.min(box.bottom, its.bottom) - Math.max(box.y, its.y);
        if (part !== other && across > 1 && down > 1) fault(`${part.id} covers ${other.id}`);
      }
    }
    if (page.scrollWidth > page.clientWidth) fault("the page scrolls sideways");
    const isAlone = player.hasAttribute("whole-page");
    const frames = isAlone ? [page] : page.querySelectorAll(".card, .bar, #panel, #editor");
    for (const part of [...frames, ...all("button, #panels, #memory, #words")]) {
      const extra = [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];
      if (Math.max(...extra) > 1) fault(`${part.id || part.tagName} is cut off by ${extra}`);
    }
    for (const part of all("#scroller, #code, #variables, #printed")) {
      if (part.scrollWidth > part.clientWidth + 1) fault(`${part.id} scrolls sideways`);
    }
    for (const part of [...all(".location"), ...page.querySelectorAll(".location")]) {
      if (part.getClientRects().length > 1) fault(`${part.textContent} is broken`);
    }
    for (const tag of maze.querySelectorAll(".name")) {
      const box = tag.getBoundingClientRect();
      if (box.x < 0 || box.right > width) fault(`${tag.textContent} is out`);
    }
    const across = boxes.get(parts.at(-1)).width;
    if (across < (width < 600 ? 190 : 220)) fault(`the maze is ${across} across`);
  }

  for (const [width, height] of sizes) {
    frame.style = `width: ${width}px; height: ${height}px; border: 0`;
    for (const _ of "12") await new Promise(frame.contentWindow.requestAnimationFrame);
    look(width, height);
    for (const tab of all("#tabs button")) {
      const panel = root.getElementById(tab.id.replace("Tab", ""));
      for (const _ of "12") {
        const wasHidden = panel.hidden;
        tab.click();
        if (panel.hidden === wasHidden) faults.add(`${width} x ${height}: ${tab.id} did nothing`);
        look(width, height);
      }
    }
  }
  return [...faults];
}"""
