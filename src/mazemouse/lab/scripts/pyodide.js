// Starts Python in a worker, from the page's own bytes. A worker has no import map, so the page
// tells it the addresses of this script and of archive.js.

const HOME = "https://pyodide.invalid/"; // never asked: the `fetch` below answers in its place

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text); // since 2025, and much quicker
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

// In a worker that came from a data: address, Safari can neither read nor import a Blob.
export async function unzip(base64) {
  const stream = new Response(fromBase64(base64)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function importBytes(bytes) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);
}

// Python may grow to 4 GB, which would take a small laptop's tab down with it.
// When growing fails, it raises MemoryError, or now and then it crashes.
let isOutOfMemory = false;

function limitMemory(mostBytes) {
  const PAGE_BYTES = 2 ** 16;
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    isOutOfMemory = this.buffer.byteLength + pages * PAGE_BYTES > mostBytes;
    if (isOutOfMemory) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

// Tells the page that this worker can do no more, and the checker's word for why.
export function fail(error) {
  postMessage({ failure: String(error), halt: isOutOfMemory ? "memory" : "died" });
}

// Gives a function that starts one Python, with any more of `loadPyodide`'s options.
export async function prepare(archives, { archiveReader, mostMemory }) {
  const { modulesOf, unpack } = await import(archiveReader);
  const files = new Map(archives.flatMap((bytes) => [...unpack(bytes)]));
  globalThis.fetch = (url) =>
    Promise.resolve(new Response(files.get(String(url).slice(HOME.length))));
  limitMemory(mostMemory);
  // Compiled once for all of a worker's Pythons, and while the scripts load. If a browser is too
  // old for it, that is heard here: Pyodide would tell nobody, and wait for ever.
  const compiling = WebAssembly.compile(files.get("pyodide.asm.wasm"));
  files.delete("pyodide.asm.wasm");
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    try {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      fail(error);
    }
  };
  const { loadPyodide } = await importBytes(files.get("pyodide.mjs"));
  const createPyodideModule = (await importBytes(files.get("pyodide.asm.mjs"))).default;
  return (options) =>
    loadPyodide({ indexURL: HOME, createPyodideModule, ...modulesOf(files), ...options });
}
