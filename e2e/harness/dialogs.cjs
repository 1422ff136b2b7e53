// Runs in the app's main process. It stands in for what belongs to the operating system, which Playwright cannot drive.
const { dialog, Menu, Notification, shell } = require("electron");

// Or the app would take this for a file to open.
process.argv = process.argv.filter((argument) => argument !== __filename);

const native = (globalThis.native = { waiting: [], opened: [], notified: [] });
const wait = (shown) => new Promise((answer) => native.waiting.push({ shown, answer }));

function offered(labels, label) {
  if (!labels.includes(label)) throw new Error(`"${label}" is not among ${labels.join(", ")}.`);
  return labels.indexOf(label);
}

dialog.showOpenDialog = async (_window, options) => {
  const files = await wait(options);
  return { canceled: files === null, filePaths: [files ?? []].flat() };
};
dialog.showSaveDialog = async (_window, options) => {
  const file = await wait(options);
  return { canceled: file === null, filePath: file ?? "" };
};
dialog.showMessageBox = async (_window, options) => {
  const label = await wait(options);
  return { response: label === null ? options.cancelId : offered(options.buttons, label) };
};
Menu.prototype.popup = async function ({ callback }) {
  const buttons = this.items.map((item) => (item.enabled ? item.label : ""));
  const label = await wait({ buttons: buttons.filter(Boolean) });
  if (label !== null) this.items[offered(buttons, label)].click();
  callback?.();
};
shell.openExternal = async (url) => void native.opened.push(url);
Notification.isSupported = () => true;
Notification.prototype.show = function () {
  native.notified.push({ title: this.title, body: this.body });
};
