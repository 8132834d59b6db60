// What the generator puts before `worker.js`, and what `site.js` sends to it.

/** `language` is empty for a file that every language needs. `isPage` is 0 or 1. Wasm has a script as its `standIn`. */
type BuildFile = [path: string, mark: string, language: string, isPage: number, standIn?: string];

/** `folder` is empty for the first language. `notStored` is the page that stands in for one that is not stored. */
type BuildLanguage = [language: string, folder: string, notStored: string];

/** `guarded` has a digest of the name of each folder or file that the host keeps from the public. */
declare const BUILD: { version: string; files: BuildFile[]; guarded: string[]; languages: BuildLanguage[] };

interface PageMessage {
  language: string;
  /** Store the language, and not only tell whether it is stored. */
  store: boolean;
  /** The worker's script could not be updated, so it may be gone. */
  doubt?: boolean;
  /** The addresses that the page loaded with no worker to see them. */
  read?: string[];
}
