// Reads what packing.py packs: a line of JSON that lists paths and sizes, then the files' bytes.

export const MODULES = "/modules";

export function unpack(bytes) {
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const files = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    files.set(path, bytes.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}

// Settings for `loadPyodide`, which give it the archive's folder of modules.
export function modulesOf(files) {
  return {
    env: { PYTHONPATH: MODULES, PYTHONHASHSEED: "0", HOME: "/home/pyodide" },
    fsInit(fileSystem) {
      const paths = [...files.keys()].filter((path) => path.startsWith(MODULES));
      const folders = new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/"))));
      for (const folder of folders) fileSystem.mkdirTree(folder);
      for (const path of paths) fileSystem.writeFile(path, files.get(path), { canOwn: true });
    },
  };
}
