import { wordsOf } from '../../../language/patterns/normalise.js';

const SAYS_NOTHING = /^(?:my|the|our|a|an|google|docs?|document|(?:spread)?sheet|file)$/;

/** The words to look for, each cut so that "runs" also finds "Running". */
export function stemsOf(name: string): string[] {
  const words = wordsOf(name.replace(/['’]s\b/gi, ''));
  const telling = words.filter((word) => !SAYS_NOTHING.test(word));
  return (telling.length > 0 ? telling : words).map((word) => word.replace(/(?<=..[^s])s$/, ''));
}

export function isNamed(name: string, { title }: { title: string }): boolean {
  const [stems, words] = [stemsOf(name), wordsOf(title)];
  if (stems.length === 0) return title.includes(name);
  return stems.every((stem) => words.some((word) => word.startsWith(stem)));
}

/** "Ideas" is the ideas doc, even if there is an "Ideas for Mom" too. */
export function closestTo<File extends { title: string }>(name: string, files: File[]): File[] {
  const exact = files.filter(({ title }) => stemsOf(title).join() === stemsOf(name).join());
  return exact.length > 0 ? exact : files;
}

export function asTitle(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
