/** Search keys. They are kept in the profile, so that no export or backup of the library can hold them. */
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { safeStorage } from "electron";
import { Problem } from "../../shared/problem.ts";
import { ENGINES, type EngineName } from "../../shared/recovery.ts";
import { keepOutOfLog, log } from "./log.ts";
import { inProfile } from "./profile.ts";

const fileOf = (engine: EngineName): string => inProfile(`${engine}.key`);

/** Linux with no keyring has only a fixed password, which Settings then owns up to. */
const unprotected = (): boolean =>
  process.platform === "linux" &&
  (safeStorage.getSelectedStorageBackend() === "basic_text" || !safeStorage.isEncryptionAvailable());

function storage(): typeof safeStorage {
  if (unprotected()) safeStorage.setUsePlainTextEncryption(true);
  if (safeStorage.isEncryptionAvailable()) return safeStorage;
  throw new Problem("The key was not saved, because this computer’s keychain is locked or missing.");
}

export function setKey(engine: EngineName, typed: string): void {
  const key = typed.trim();
  if (!key) return rmSync(fileOf(engine), { force: true });
  if (!/^[!-~]+$/.test(key)) throw new Problem("A key has no spaces or accents. Copy it again, on its own.");
  keepOutOfLog(key);
  writeFileSync(fileOf(engine), storage().encryptString(key), { mode: 0o600 });
}

export function keyFor(engine: EngineName): string | undefined {
  if (!existsSync(fileOf(engine))) return undefined;
  try {
    const key = storage().decryptString(readFileSync(fileOf(engine)));
    keepOutOfLog(key);
    return key;
  } catch {
    log(`The key for ${engine} could not be decrypted.`);
    return undefined;
  }
}

export const storedKeys = (): { stored: EngineName[]; encrypted: boolean } => ({
  stored: ENGINES.filter((engine) => existsSync(fileOf(engine))),
  encrypted: !unprotected(),
});
