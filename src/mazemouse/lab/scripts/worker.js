// The worker: starts Python from the page's own bytes, then hands each request to worker.py.
// Python runs here, off the page's thread, so that no student's code can freeze the page.

const HOME = "https://pyodide.invalid/"; // never asked: the `fetch` below answers in its place

function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

// In a worker that came from a data: address, Safari can neither read nor import a Blob.
async function unzip(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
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

async function start({ archive, archiveReader, mostMemory }) {
  const { modulesOf, unpack } = await import(archiveReader);
  const files = unpack(await unzip(fromBase64(archive)));
  globalThis.fetch = (url) => {
    const bytes = files.get(String(url).slice(HOME.length));
    return Promise.resolve(
      new Response(bytes, { headers: { "Content-Type": "application/wasm" } }),
    );
  };
  limitMemory(mostMemory);
  // If a browser is too old for its WebAssembly, Pyodide tells nobody, and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...details) => instantiate(...details).catch(fail);
  const { loadPyodide } = await importBytes(files.get("pyodide.mjs"));
  const pyodide = await loadPyodide({
    indexURL: HOME,
    createPyodideModule: (await importBytes(files.get("pyodide.asm.mjs"))).default,
    ...modulesOf(files),
  });
  files.clear();
  return pyodide.pyimport("mazemouse.lab.worker").respond;
}

function fail(error) {
  postMessage({ failure: String(error), halt: isOutOfMemory ? "memory" : "died" });
}

let respond = null;

onmessage = async ({ data }) => {
  try {
    if (respond) {
      postMessage({ reply: respond(data, (news) => postMessage({ news })) });
    } else {
      respond = await start(data);
      postMessage({ reply: "null" });
    }
  } catch (error) {
    fail(error);
  }
};
