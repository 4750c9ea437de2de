import { cut, namedDays, whenIn } from '../mentions.js';
import { anywhere, capture, opening, part, whole } from '../pattern.js';
import { surely, type Clause, type Finding } from '../rule.js';
import { subjectOf } from '../target.js';
import { findTimes } from '../../time/find-times.js';
import { OBLIGATION } from '../title.js';
import { LIST, LOOKS_UP, QUESTION, TASK, TO_DO, YOU } from '../vocabulary.js';

const NAMES_TASKS = anywhere`${TASK}|${LIST}|chores`;
const PLAINLY_THE_LIST = anywhere`reminders|${TO_DO} list|reminder list|list of things`;
const JUST_THE_LIST = whole`
  (?:(?:show|see|view)(?: me)? )?(?:all )?(?:(?:my|the|today's|tomorrow's) )?
  (?:list|tasks|${TO_DO})(?: all| them| everything)?(?: (?:for )?\w+day| tomorrow)?
  |(?:show|list)(?: me)? (?:everything|all)|what else|anything else(?: left| today)
  |what(?:'s| is| else is) (?:still )?(?:left|open|due|overdue|pending|outstanding|on my plate)
  (?: .{1,30})?|what(?:'s| is)(?: for)? (?:today|tomorrow)|when(?:'s| is| are) .{1,40} due`;
const THINGS_TO_DO = anywhere`
  (?:what|things?|anything|everything)(?: \w+){0,3} i(?: still)? (?:have|need|got|am supposed)
  (?: left| got)? to (?:do|get done|finish|complete)(?! to\b)
  |what (?:still )?(?:needs|has) to (?:be|get) done|what(?:'s| is) left to do
  |(?:wanted|trying|supposed|need(?:ed)?|want|meant|was|had|asked|ask|have) to (?:remember|recall
  |be reminded|not forget|keep in mind|bear in mind)
  |(?:ask(?:ed)?|t(?:ell|old)|want(?:ed)?) ${YOU} to (?:remind|remember|help me remember)
  |${YOU} (?:\w+ ){0,2}remind(?:ing)? me|(?:am|was|did) i (?:\w+ ){0,3}forget(?:ting)?
  |remind me (?:of )?what i`;
const ABOUT = [
  whole`when(?:'s| is| are) (.+) due`,
  whole`
    .*\b${TASK}(?: (?:that |do )?(?:i have|are there|have i))?(?: set)?
    (?: up)? (?:about|for|to|regarding|with|related to) (.+)`,
  whole`
    (?:is|are|(?:.* )?(?:if|whether)|(?:do|did) i (?:have|put|add)) (.+?) (?:is )?
    (?:on|in|to) (?:${LIST}).*`,
  whole`(?:show|list|find|see|read|when(?:'s| is))(?: me)? (?:all )?(?:my|the|all) (.+) ${TASK}.*`,
];
const NOT_A_QUERY = opening`
  (?:${OBLIGATION} )?(?:make|write|start) an?|i (?:\w+ )?(?:love|hate|appreciate)|i like
  |th(?:e|o)se|your|too many`;
const VAGUE = whole`anything|something|me|there anything|any \w+`;

const CALENDAR = anywhere`
  cal[ae]nd[ae]r(?:'s)?|(?:my|the|today's|tomorrow's) (?:\w+ )?
  (?:schedule|agenda|planner|diary|itinerary)`;
const ENGAGEMENT = part`appointments?|meetings?|events?|plans|scheduled|planned|booked`;
const MY_ENGAGEMENTS = anywhere`
  (?:i|my|any|anything|what|what's)\b.{0,40}\b${ENGAGEMENT}|${ENGAGEMENT}\b.{0,30}\bi
  |am i (?:free|busy|available)|my (?:day|week|weekend|morning|afternoon) look`;
const MY_DAY = anywhere`
  what(?:'ve| do| have| am| will)? i(?: have| got| (?:supposed to )?be doing| doing| am doing)
  |do i have anything|i have what|(?:what's|what is|anything) (?:on|happening|going on|coming up
  |in store|(?:in|on) the books|lined up)|look(?:s|ing)? like for me`;
const JUST_THE_CALENDAR = opening`
  (?:my |today's )?(?:calendar|agenda|schedule(?=$| for| today| tomorrow))`;
const COMMAND = opening`
  show|tell|read|list|check|give|let me|i (?:need|want|have|gotta|must|'d like).{0,8} know`;
const ABOUT_THE_WORLD = anywhere`weather|traffic|forecast|${YOU} (?:have|got)|your`;

/** "List", "what's left?", "do I have a reminder about the vet?". */
export function taskQuery({ text, asks, moment }: Clause): Finding | null {
  const isLookUp = asks || LOOKS_UP.test(text) || QUESTION.test(text);
  const isAboutTasks = (NAMES_TASKS.test(text) || THINGS_TO_DO.test(text)) && isLookUp;
  const isPlain = JUST_THE_LIST.test(text) || PLAINLY_THE_LIST.test(text);
  if (!(isAboutTasks || isPlain || /^i need (?:the|my) .*reminder/i.test(text))) return null;
  if (NOT_A_QUERY.test(text) || (CALENDAR.test(text) && !NAMES_TASKS.test(text))) return null;
  const topic = capture(text, ...ABOUT) ?? '';
  const about = subjectOf(cut(topic, findTimes(topic, moment)));
  const on = namedDays(whenIn(text, moment));
  return surely({ intent: 'list_tasks', about: about && !VAGUE.test(about) ? about : null, on });
}

/** "What's on my calendar?", "any meetings tomorrow?", "am I free on Friday?". */
export function calendarQuery({ text, asks, moment }: Clause): Finding | null {
  const isQuestion =
    asks || QUESTION.test(text) || COMMAND.test(text) || /\b(?:what|any)/i.test(text);
  const on = namedDays(whenIn(text, moment));
  const isNamed = CALENDAR.test(text) && (isQuestion || LOOKS_UP.test(text));
  const isImplied = isQuestion && (MY_ENGAGEMENTS.test(text) || (on !== null && MY_DAY.test(text)));
  const matches =
    isNamed || JUST_THE_CALENDAR.test(text) || (isImplied && !ABOUT_THE_WORLD.test(text));
  return matches ? surely({ intent: 'calendar_query', on }) : null;
}
