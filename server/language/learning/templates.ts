import type { Random } from './random.js';

/** A file of examples, by its `## heading`s. Lines above any heading are under the empty one. */
export function readSections(file: string): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let heading = '';
  for (const line of file.split('\n').map((each) => each.trim())) {
    if (line.startsWith('## ')) heading = line.slice(3);
    else if (line && !line.startsWith('# ')) {
      if (!sections.has(heading)) sections.set(heading, []);
      sections.get(heading)?.push(line);
    }
  }
  return sections;
}

const INNERMOST_CHOICE = /\(([^()]*)\)/;

/** Settles each `(one|other|)`. */
export function choose(template: string, random: Random): string {
  let text = template;
  while (INNERMOST_CHOICE.test(text)) {
    text = text.replace(INNERMOST_CHOICE, (_, choices: string) => random.pick(choices.split('|')));
  }
  return text.replace(/ +/g, ' ').trim();
}
