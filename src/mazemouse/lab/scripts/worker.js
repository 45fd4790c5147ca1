// The worker: starts Python, then hands each request to the `respond` of one of its modules.
// Python runs here, off the page's thread, so that no student's code can freeze the page.

let loader = null;
let respond = null;

async function start({ archives, module, ...settings }) {
  loader = await import(settings.loader);
  const startPython = await loader.prepare(await Promise.all(archives.map(loader.unzip)), settings);
  return (await startPython()).pyimport(module).respond;
}

onmessage = async ({ data }) => {
  try {
    if (respond) {
      postMessage({ reply: respond(data, (news) => postMessage({ news })) });
    } else {
      respond = await start(data);
      postMessage({ reply: "null" });
    }
  } catch (error) {
    loader.fail(error);
  }
};
