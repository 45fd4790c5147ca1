// One search's worker. It holds two Pythons, and nothing else that a student's code could want:
// it has no storage, no network, and no other student's work.

const APART = "mazemouse.desk.apart";

// The first worker starts Python the slow way, and gives back its memory for all the others.
async function saveMemory(loader, { archive, ...settings }) {
  const bytes = await loader.unzip(archive);
  const startPython = await loader.prepare([bytes], settings);
  const python = await startPython({ _makeSnapshot: true });
  python.runPython(`import ${APART}; ${APART}.rehearse()`);
  return { bytes, memory: python.makeMemorySnapshot() };
}

async function check(loader, { bytes, memory, job, ended, ...settings }) {
  const { MODULES } = await import(settings.archiveReader);
  const startPython = await loader.prepare([bytes], settings);
  const checker = await startPython({ _loadSnapshot: memory });
  const student = await startPython({ _loadSnapshot: memory, jsglobals: Object.create(null) });
  student.unregisterJsModule("pyodide_js");
  student.runPython("import sys; sys.modules.pop('pyodide_js', None)");
  student.setStdout({
    write(buffer) {
      postMessage({});
      return buffer.length;
    },
  });
  const answer = student.pyimport(APART).students_side(MODULES);
  function run(number, request) {
    postMessage({ run: number });
    try {
      return answer(request);
    } catch (error) {
      loader.fail(error);
      return "";
    }
  }
  return checker.pyimport(APART).checkers_side(job, run, JSON.stringify(ended));
}

onmessage = async ({ data }) => {
  const loader = await import(data.loader);
  try {
    postMessage({ reply: await (data.job ? check : saveMemory)(loader, data) });
  } catch (error) {
    loader.fail(error);
  }
};
