// A class's files, each with its path inside the folder that was chosen or dropped.

const A_ROSTER = /\.(csv|tsv)$/i;

export function filesOfFolder(files) {
  return [...files].map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]);
}

async function* filesIn(entry, path) {
  if (entry.isFile) {
    yield [path, await new Promise((resolve, reject) => entry.file(resolve, reject))];
    return;
  }
  const reader = entry.createReader();
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some; (some = await readSome()).length;) {
    for (const inner of some) yield* filesIn(inner, path ? `${path}/${inner.name}` : inner.name);
  }
}

// Gives the work, and a list that holds the roster, if a table was dropped too.
export async function sortDropped({ items }) {
  const roster = new DataTransfer();
  const files = [];
  const folders = [];
  for (const item of items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) folders.push(entry);
    else if (file && A_ROSTER.test(file.name)) roster.items.add(file);
    else if (file) files.push([file.name, file]);
  }
  const isOneFolder = folders.length === 1 && !files.length;
  for (const folder of folders) {
    for await (const each of filesIn(folder, isOneFolder ? "" : folder.name)) files.push(each);
  }
  return { files, roster: roster.files };
}
