// Starts Python under Deno, for one of the tasks below.
import { pathToFileURL } from "node:url";
import { MODULES, modulesOf, unpack } from "./archive.js";

const [task, pyodideFolder, folder, rehearsal] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);

function start(options) {
  const files = unpack(Deno.readFileSync(`${folder}/modules.bin`));
  return loadPyodide({ indexURL: pyodideFolder, ...modulesOf(files), ...options });
}

const TASKS = {
  // Keeps the bytecode of what a rehearsal loads.
  async compile() {
    const pyodide = await start();
    pyodide.pyimport(rehearsal).rehearse();
    pyodide.pyimport("mazemouse.runners.bytecode").save(MODULES, "/bytecode.zip");
    Deno.writeFileSync(`${folder}/bytecode.zip`, pyodide.FS.readFile("/bytecode.zip"));
  },

  // Keeps Python's memory, as it is after a rehearsal.
  async save() {
    const pyodide = await start({ _makeSnapshot: true });
    pyodide.runPython(`import ${rehearsal}; ${rehearsal}.rehearse()`);
    Deno.writeFileSync(`${folder}/memory.bin`, pyodide.makeMemorySnapshot());
  },

  // Starts from that memory, and answers requests on standard input as the child process does.
  async serve() {
    const pyodide = await start({ _loadSnapshot: Deno.readFileSync(`${folder}/memory.bin`) });
    pyodide.setStdin({ read: (buffer) => Deno.stdin.readSync(buffer) ?? 0 });
    pyodide.setStdout({ write: (buffer) => Deno.stdout.writeSync(buffer) });
    pyodide.pyimport("mazemouse.runners.wasm_child").main(MODULES);
  },
};

await TASKS[task]();
