import { foldLetters } from './plain-words.js';

const wordsOf = (list: string): string[] => list.trim().split(/\s+/);

/** Words that say nothing about which task is meant. */
const FILLER = new Set(
  wordsOf(`a an the my our your his her their its this that these those some it them i im ive me we
    to for of on in at with about from and up out off back re is was are been
    thing things thingy stuff task tasks one item reminder reminders todo
    just already finally please pls now today`),
);

/** Each entry is a word, then its irregular forms, short forms and plain synonyms. */
const SAME_WORD = new Map(
  `pay paid payed; take took taken; go went gone going goes; buy bought purchase purchased;
  do did done does doing; get got gotten; make made; send sent; write wrote written; run ran;
  eat ate eaten; drink drank drunk; feed fed; see saw seen; meet met; speak spoke spoken;
  bring brought; give gave given; find found; sell sold; sweep swept; sleep slept; swim swam;
  drive drove driven; ride rode; throw threw thrown; tell told; teach taught; catch caught;
  hang hung; leave left; build built; wake woke; begin began; choose chose; have had; draw drew;
  fly flew; keep kept; think thought; freeze froze; dig dug; withdraw withdrew; use used using;
  call rang ring rung ringing phoned phoning telephone telephoned; parcel package packet box;
  groceries grocery shopping shop supermarket; gym workout; electric electricity power;
  slides slide deck presentation ppt; tax taxes; laundry washing; haircut trim barber; vacuum hoover;
  grandma gran granny nan nana; grandpa grandad gramps; cat kitty; dog pup puppy; car auto;
  walk stroll; essay paper; resume cv; dishes dishwasher; lawn grass; gift present; petrol fuel; cancel cancelled cancelling; text txt texted; message msg;
  appointment appt appts apt; doctor doc dr drs; medicine med meds medication medications pill pills tablet drug;
  prescription rx; mom mum mommy mummy mother mama mam ma; dad daddy father; birthday bday; meeting mtg;
  homework hw; trash garbage rubbish bins; vacation vacay; bicycle bike; television tv;
  picture pic pics photo photos; refrigerator fridge; child children kid kids;
  dentist dental; veterinarian vet; document docs; application app; 2 two; 3 three; 4 four; 5 five;
  6 six; 7 seven; 8 eight; 9 nine; 10 ten`
    .split(';')
    .map(wordsOf)
    .flatMap(([word = '', ...forms]) => forms.map((form) => [form, word] as const)),
);

/** Not a dictionary form, only the same for each form: "filed", "filing" and "files" give "fil". */
function stem(word: string): string {
  if (word.length <= 3 || /\d/.test(word)) return word;
  const root = word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=[^su])s$/, '')
    .replace(/(?<=[aeiouy].*[^e]|[aeiou][^aeiou])ed$|(?<=[aeiouy].+|..[yo])ing$/, '');
  return root.length <= 3 ? root : root.replace(/e$|(?<=([^ls]))\1$/, '');
}

/** Verbs that report much the same deed. */
const SAME_DEED = [
  'call talk speak phone',
  'send mail post email submit file ship write',
  'buy order grab pick collect',
  'take swallow',
  'book schedule arrange',
  'clean clear tidy wash',
].map((verbs) => wordsOf(verbs).map(stem));

export function isSameDeed(a: Term, b: Term): boolean {
  return (
    a.stem === b.stem || SAME_DEED.some((verbs) => verbs.includes(a.stem) && verbs.includes(b.stem))
  );
}

export interface Term {
  /** As it was typed, folded. Typos and prefixes are judged on this. */
  word: string;
  stem: string;
  /** `action` names what is done; `light` is a verb that fits any task ("did", "finish"). */
  role: 'subject' | 'action' | 'light';
}

const LIGHT_VERBS = new Set(
  wordsOf('do go get have make take finish complete handle attend hit').map(stem),
);
const ACTIONS = new Set(
  wordsOf(`call text email message send write read pay buy sell order return book schedule cancel
    renew pick drop clean wash fix check review submit file print sign walk feed water visit see
    meet ask tell start plan cook bring find update change charge pack study reply mail refill
    empty fold eat drink`).map(stem),
);

function toTerm(word: string): Term {
  const root = stem(SAME_WORD.get(word) ?? SAME_WORD.get(word.replace(/s$/, '')) ?? word);
  const role = LIGHT_VERBS.has(root) ? 'light' : ACTIONS.has(root) ? 'action' : 'subject';
  return { word, stem: root, role };
}

/** Undefined for a word that says nothing about which task is meant. */
export function contentTerm(word: string): Term | undefined {
  return FILLER.has(word) ? undefined : toTerm(word);
}

export function splitWords(text: string): string[] {
  return (
    foldLetters(text)
      .replace(/\be-mail/g, 'email')
      .replace(/\bsen[dt] (?:(?:an?|the|that) )?(?=(?:email|text|message)\b)/g, '')
      .replace(/\b(work(?:ed|ing)?[ -]out)\b/g, 'workout')
      .match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? []
  );
}

/** Makes a reader of content words that works out each distinct word only once. */
export function termReader(): (words: readonly string[]) => Term[] {
  const known = new Map<string, Term>();
  const termFor = (word: string): Term => {
    const term = known.get(word) ?? toTerm(word);
    known.set(word, term);
    return term;
  };
  return (words) => {
    const content = words.filter((word) => !FILLER.has(word));
    const lettered = content.filter((word) => /[\p{L}\p{N}]/u.test(word));
    return [...new Set((lettered.length > 0 ? lettered : content).map(termFor))];
  };
}
