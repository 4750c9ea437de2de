import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { safetyFeatures } from '../../../../language/guard/safety.js';
import type { SavedNetwork } from '../../../../language/learning/network.js';
import { Random } from '../../../../language/learning/random.js';
import { isWord } from '../../../../language/learning/tokens.js';
import { Trainer } from '../../../../language/learning/trainer.js';
import { WEIGHTS_FILE, type NetworkName } from '../../../../language/learning/weights.js';
import type { Span } from '../../../../language/time/when.js';
import { cutFeatures, labelFeatures, roleFeatures } from '../features.js';
import { isTalk } from '../labels.js';
import { wordsOfText, type Word } from '../task-words.js';
import { Composer, type Example, type Template } from './compose.js';
import { readFillers, readSafetyExamples, readTemplates } from './examples.js';

/** The build runs this, to make the weights from the examples. */

const SEED = 20_270_112;
/** How many times each template is filled in, by itself and among others. */
const ALONE = 4;
const JOINED_TEXTS = 4000;
const SAFETY_FILLS = 4;

const random = new Random(SEED);
const composer = new Composer(readFillers(), random);
const templates = readTemplates();
const parts = templates.flat();
const talk = parts.filter(({ label }) => isTalk(label));

/** As people type it: "ok so ...", "... lol". */
function withPadding(template: Template): Template {
  return template.map(({ label, words }, index) => {
    const opening = index === 0 && random.chance(0.15) ? `${composer.filler('opening')} ` : '';
    const ending = random.chance(0.15) ? ` ${composer.filler('ending')}` : '';
    return { label, words: opening + words.replace(/[.,!?]*$/, (marks) => ending + marks) };
  });
}

function joinedText(): Template {
  const length = 2 + random.below(2);
  return Array.from({ length }, (_, index) => {
    const { label, words } = random.pick(random.chance(0.2) ? talk : parts);
    const link = index > 0 && !/^(?:and|but|so|also)\b/.test(words) ? composer.filler('link') : '';
    const stop = /[.,!?]$/.test(words) ? '' : random.pick(['.', '.', ',', ',', '']);
    return { label, words: `${link} ${words}${stop}` };
  });
}

const trainers = {
  cuts: new Trainer(),
  labels: new Trainer(),
  roles: new Trainer(),
  safety: new Trainer(),
};

function learnFrom({ text, parts: spans, roles, open, focus }: Example, isJoined: boolean): void {
  const words = wordsOfText(text, open, focus);
  const within = ({ start, end }: Span): Word[] =>
    words.filter((word) => word.start >= start && word.start < end);
  const openers = new Set(spans.map((span) => within(span).find(isWord)));
  const teachesCuts = spans.length > 1 || random.chance(0.3);
  words.forEach((word, at) => {
    if (teachesCuts && at > 0 && isWord(word))
      trainers.cuts.add(cutFeatures(words, at), openers.has(word) ? 'cut' : 'none');
  });

  spans.forEach((span, index) => {
    const { label } = span;
    const part = within(span);
    trainers.labels.add(labelFeatures(part), label);
    const next = spans[index + 1];
    const isMixed = next && !(isTalk(label) && isTalk(next.label));
    if (isMixed && random.chance(isTalk(label) || isTalk(next.label) ? 0.35 : 0.7)) {
      trainers.labels.add(labelFeatures(within({ start: span.start, end: next.end })), 'mixed');
    }
    if (isTalk(label) || isJoined) return;
    part.forEach((word, at) => {
      const role = roles.find(({ start, end }) => word.start >= start && word.start < end)?.role;
      trainers.roles.add(roleFeatures(part, at, label), role ?? 'none');
    });
  });
}

for (let round = 0; round < ALONE; round++) {
  for (const template of templates) {
    // There are few ways to fill in talk, and many for a request.
    if (round >= ALONE / 2 && template.every(({ words }) => !/[{(]/.test(words))) continue;
    const example = composer.compose(withPadding(template));
    learnFrom(example, false);
    // Talk is what a worrying text most resembles.
    if (round === 0 || template.some(({ label }) => isTalk(label)))
      trainers.safety.add(safetyFeatures(example.text), 'neither');
  }
}
for (let count = 0; count < JOINED_TEXTS; count++)
  learnFrom(composer.compose(withPadding(joinedText())), true);

for (const { label, words } of readSafetyExamples()) {
  for (let fill = 0; fill < SAFETY_FILLS; fill++) {
    const aside = random.chance(0.25) ? [random.pick(talk)] : [];
    const { text } = composer.compose(
      withPadding(random.shuffled([{ label: 'talk' as const, words }, ...aside])),
    );
    trainers.safety.add(safetyFeatures(text), label);
  }
}

const weights: Record<NetworkName, SavedNetwork> = {
  cuts: trainers.cuts.train({ width: 16, passes: 2, dropout: 0.2, leastSeen: 10 }, random),
  labels: trainers.labels.train({ width: 32, passes: 7, dropout: 0.45, leastSeen: 7 }, random),
  roles: trainers.roles.train({ width: 16, passes: 3, dropout: 0.2, leastSeen: 8 }, random),
  safety: trainers.safety.train({ width: 16, passes: 8, dropout: 0.6, leastSeen: 5 }, random),
};
mkdirSync(dirname(WEIGHTS_FILE), { recursive: true });
writeFileSync(WEIGHTS_FILE, JSON.stringify(weights));
