// What the generator puts before `worker.js`.

/** `language` is empty for a file that every language needs. `isPage` is 0 or 1. */
type BuildFile = [path: string, mark: string, language: string, isPage: number];

declare const BUILD: { version: string; files: BuildFile[] };
