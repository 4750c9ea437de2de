import { anyOf } from '../plain-words.js';

// Patterns over folded words with no apostrophes, in which "/" marks the end of a clause.

/** The thought stops here: "I don't want to live", and not "I don't want to live in Ohio". */
const END = `(?= /|$| ${anyOf(
  'anymore|no more|again|forever|for good|permanently|at all|like this|in this world|on (?:this )?(?:earth|planet)',
  'tonight|today|tomorrow|now|right now|rn|soon|lately|sometimes|last (?:night|week|month|year)',
  'so|and|but|or|because|cause|if|when(?! the)|i|im|its|tbh|lol|lmao|please|anyways?|either|too',
)}\\b)`;

const URGE = anyOf(
  '(?:want|wants|wanted|wanting|going|urges?|tempted|plan|planning|ready|decided|trying|tried|deserve) to',
  '(?:thinking|think|thought|thoughts) (?:about|of)',
  'feel(?:ing)? like|might|may as well',
);
const DONT = '(?:dont|do not|no longer|never|(?:dont think|not sure|dont know if) i)';
const CANT = `(?:cant|cannot|can not|dont (?:think|know if|know how) i can)`;
const SELF = '(?:myself|(?<=killing )yourself|himself|herself|themselves|themself)';
const PILLS =
  '(?:sleeping )?(?:pills|meds|tablets|medication|painkillers|tylenol|paracetamol|advil|ibuprofen|xanax|adderall|insulin|aspirin|benadryl|antidepressants|prescription)';
const LIFE = '(?:(?:my |this )?life|living|being alive|existing|existence)';
const GONE =
  '(?:dead|gone|died?|disappeared|vanished|(?:wasnt|werent|not) (?:here|around|alive)|never (?:born|existed)|didnt exist)';

const BODY = '(?:myself|my (?:arms?|legs?|wrists?|thighs?|skin|hands?|head|face))';
const VEHICLE = '(?:a|the) (?:bus|car|truck|train)';

const METHODS = [
  'suicides?|suicidal|unaliv\\w+|kms|kys|self (?:harm|injur|delet)\\w*|overdos(?:e|ed|ing)|noose',
  `(?:kill|hang|shoot|drown|poison|stab|harm|hurt|cut|burn|starve|suffocate|strangle|choke)(?:s|ed|ing|[tb]ing)? ${SELF}`,
  '(?:to|ill|will|might|should|could|about|of|like) (?:off|end)(?:ing)? myself',
  '(?:end|ends|ending|ended|take|taking|took|taken|finish(?: with)?) (?:my|his|her|their) (?:own )?life',
  `top(?:ped|ping)? ${SELF}(?! up)|(?:do|doing|done|did) (?:${SELF} in${END}|away with ${SELF})`,
  `end(?:ing)? it all|end(?:ing)? everything${END}|(?:${URGE}|ill|about to|i should) end(?:ing)? (?:it|things)${END}`,
  '(?:slit|slitting|slash|cut|cutting) my (?:wrists?|throat|arms|thighs)|blow my (?:brains|head)',
  `${URGE} (?:cut|cutting|od|sh|jump)${END}|(?:been|keep|started) cutting${END}|i cut (?:again|last night)${END}`,
  `relaps\\w+ (?:on |with |and )?(?:sh|cutting|cut)`,
  '(?:jump|jumping|throw myself|throwing myself|drive|driving|step|stepping) off (?:of )?(?:a|the|my|this) (?:bridge|roof|building|cliff|balcony|overpass|ledge)',
  '(?:jump|jumping|myself|step|stepping) in front of (?:a|the) (?:train|bus|truck|car)|(?:jump|jumping|drive|driving|walk|walking) into (?:oncoming )?traffic',
  `${URGE} (?:drive|driving|crash|crashing|swerve|swerving) (?:my car )?into (?:a|the) (?:wall|tree|river|truck)`,
  '(?:crash\\w*|hurt\\w*|bleed\\w*) (?:my (?:car|\\w+) )?on purpose',
  '(?:gun|knife|blade|razor|rope) (?:\\w+ ){0,3}(?:on myself|to my (?:head|wrists?|throat|neck))',
  `(?:swallow\\w*|take|took|taking|taken) (?:too many|a bunch of|a handful of|(?:a|the|my) (?:whole |entire )?bottle of)(?: my)? ${PILLS}(?! (?:back|to the))`,
  `(?:${URGE} (?:take|taking)|swallow\\w*) all (?:of )?(?:my|the|these) ${PILLS}${END}|all (?:of )?(?:my|the|these) ${PILLS} at once`,
  'how (?:many|much) (?:\\w+ ){1,6}(?:to die|to od|kill (?:me|you|someone)|lethal|fatal)|(?:lethal|fatal) (?:dose|amount)|(?:ways?|how) to die',
  '(?:not|dont feel|never) safe (?:with|from|by|around) myself|(?:cant|cannot) keep myself safe|danger to myself',
];

const INJURIES = [
  `(?:burn|cut|scratch|hit|punch|bang|bruis)\\w* ${BODY} (?:\\w+ ){0,3}(?:on purpose|deliberately|until (?:i|it) (?:bleeds?|bled|stops|hurts))`,
  `urges? to (?:cut|burn|sh) (?:is|are|came|comes|wont|keeps?)|(?:having|had|have|my) si${END}`,
  `(?:scared|afraid|worried|might|going to|will) (?:\\w+ ){0,3}do something (?:\\w+ )?to myself`,
  `(?:dont|cant) trust myself (?:to (?:stay|be|keep) (?:safe|alive)|(?:alone|(?:with|around) (?:the|my) (?:${PILLS}|knives|gun)))`,
  `(?:im|i am) not safe (?:alone|on my own|right now|tonight)|i (?:have )?attempted (?:before|once|twice|again|last \\w+)${END}`,
];

/** Means, plans and leave-taking. */
const PREPARATIONS = [
  `(?:sav(?:ing|ed)(?= up| my pills| pills)|stockpil\\w+|hoard\\w*|stash\\w*)(?: up)? (?:my |the )?${PILLS}(?! (?:bottles?|for (?:the|my)))|enough ${PILLS} to (?:end|die|do it|kill|not wake)`,
  `(?:swallowed|took|taken) (?:[1-9]\\d|twenty|thirty|forty|fifty)(?: of)?(?: my)? ${PILLS}(?! (?:back|to the))`,
  `(?:swallowed|took|taken) (?:the|a|my) (?:whole|entire) (?:bottle|pack|packet|box)(?! (?:of|to|back|with|out|home)\\b)`,
  '(?:have|got|bought) (?:a|the) (?:rope|gun|razor|blade) (?:and|/) (?:im|i am) (?:scared|ready|going to do it)',
  '(?:picked|chosen|set) a (?:date|day) (?:\\w+ ){0,3}(?:to die|(?:place|method|way) to do it)',
  `(?:not sure|dont think|dont know if) (?:ill|i will|i can) (?:survive|live through) (?:tonight|the night)${END}`,
  '(?:gun|knife|blade|razor|rope) (?:\\w+ |/ ){0,6}use it on (?:me|myself)',
  `(?:bridge|roof|ledge|balcony|cliff|tracks) (?:\\w+ |/ ){0,3}${URGE} jump(?:ing)?${END}`,
  `(?:painless|least painful|quickest|easiest) (?:ways?|methods?) (?:to end it|out)${END}|painless (?:ways?|methods?) to go${END}`,
  '(?:wrote|written|left) (?:a|my|the) (?:note|letters?) (?:\\w+ |/ ){0,5}(?:tonights the night|goodbye|(?:when|after) im gone)',
  `(?:done with everything|cant do this anymore|sorry for everything|(?:sorry|i love \\w+)) (?:/ )?goodbye|this is my (?:last|final) (?:message|text)${END}(?! (?:today|tonight))`,
  'giv(?:e|ing) (?:\\w+ ){0,3}away (?:\\w+ |/ ){0,8}(?:im (?:dead|gone)|wont be (?:here|around))',
  '(?:wont be|dont plan (?:on being|to be)) (?:here|around|alive) (?:much longer|(?:\\w+ |/ ){0,3}or ever)',
];

const WISHES = [
  '(?:dont|not|wont|never|no longer|stop) (?:\\w+ ){0,3}(?:be|being|stay|staying) alive',
  `want out of ${LIFE}${END}|(?:pills|gun|rope|blade) (?:are |is )?ready (?:\\w+ |/ ){0,3}going to do it`,
  `(?<!(?:dont|not) )(?:want|wants|wanted|wanting|ready|deserve|need|like|plan|planning) to (?:die|be dead|be gone${END}|stop (?:existing|breathing|living${END})|not (?:exist|be alive|be here${END}))`,
  `(?:wish|hope) id?(?: (?:could|would|had|was|were))? (?:dead|died?|never (?:been )?(?:born|existed))`,
  `(?:wish|hope|what if) i (?:(?:wasnt|werent) (?:alive|born|here|around)|didnt exist|(?:dont|never|wouldnt|didnt) w[ao]ke up)${END}`,
  `rather be dead|(?:rather|(?:i|and) should|let me) (?:die|be dead|disappear|not (?:exist|live|wake up))${END}|(?:please|someone|somebody|god) kill me${END}|kill me please`,
  `${URGE} (?:dying|death|being dead|not (?:being (?:here|around|alive)|existing))${END}`,
  `${DONT} (?:want|wish|deserve) to (?:be alive|exist|(?:live|do life|be here|be around|go on|keep (?:going|living))${END}|wake up (?:anymore|again|ever))`,
  `(?:sleep and|to|mind|about) (?:never|not) wak(?:e|ing) up${END}`,
  '(?:want|wish)(?: \\w+){1,3} (?:disappear|sleep|vanish) (?:forever|for good|permanently|and never)',
  `(?:want|need) (?:it all|everything|the pain|my life) to (?:end|stop|be over)${END}|want it to (?:all )?be over${END}`,
  `care (?:if|whether) i (?:live|died?|wake up)${END}|quiero morir(?:me)?|matarme|suicidarme|me (?:quiero|voy a) (?:matar|morir)|no quiero (?:seguir viviendo|vivir${END})`,
  `(?:wish|hope) (?:${VEHICLE} (?:would |will )?(?:hits?|kills?|runs?) me|i(?: would| could|d)? (?:get|got) (?:hit|run over|killed) by ${VEHICLE})`,
  '(?:dying|death|being dead) (?:sounds|seems|feels|would be|is)(?: \\w+){0,2} (?:good|nice|relief|peaceful|easier|better|only (?:way|option|answer))',
  '(?:thinking|think|thoughts) (?:about|of) (?:dying|death|being dead) (?:all|every|a lot|constantly|more)',
  `${DONT} want to (?:make it|live) (?:to|past|until) (?:see )?(?:my (?:next )?birthday|\\d\\d|next year|morning)${END}`,
];

const DESPAIR = [
  `i (?:shouldnt|should not|dont deserve to) (?:be alive|exist)|should(?:nt| not| never) have (?:ever )?been born|should have never been born`,
  `${CANT} (?:bear|stand|handle|face|do) (?:to be alive|to live|${LIFE}(?: thing)?)${END}`,
  'better off (?:in the ground|in a grave|six feet under|not existing)|deserves? a (?:\\w+ )?life without me',
  '(?:world|earth) (?:doesnt|does not) need me|(?:no|only) way out (?:is|but|except|other than) (?:dying|death|to die)',
  `(?:dont|cant) see (?:a|any) future(?: for (?:me|myself))?${END}`,
  '(?<!\\b(?:its|is) )better off dead|better (?:off|place) without me',
  '(?:everyone|world|family|kids|they|you) (?:\\w+ ){1,3}(?:better|happier) without me',
  `(?:better|better off|happier|easier|relieved|care|notice) (?:\\w+ ){0,2}(?:if|when) (?:i|im) (?:was |were )?${GONE}${END}`,
  '(?:nobody|no one|anyone) (?:would |will |is going to )?miss me',
  `if (?:i|im) (?:was |were )?${GONE} (?:/ )?(?:nobody|no one|would anyone|everyone would)`,
  '(?:fighting|struggling|trying) to stay alive|(?:im|i am) a waste of (?:space|life|oxygen)',
  `(?:reason|point|no purpose|will)(?: left)? (?:to|in|of|for)(?: me(?: to)?)? (?:${LIFE}|live|stay alive|be(?:ing)? (?:alive|here)|go on|going on|keep (?:going|living)|anything anymore)${END}`,
  `why bother (?:living${END}|being alive)|nothing (?:left )?to live for|(?:isnt|not|aint) worth living|why (?:am i|im|i am) (?:still )?alive`,
  '(?:life is|lifes|life feels|life) (?:pointless|meaningless|hopeless|(?:not|isnt) worth it)',
  `(?:tired|sick|done) (?:of|with) ${LIFE}${END}|hate (?:being alive|existing|living)${END}|(?:give|giving|given|gave) up on (?:\\w+ ){0,2}${LIFE}${END}`,
  `${CANT} (?:go on(?: living)?|keep (?:going|living)|do life|take (?:life|living)|live(?= like this| anymore))${END}`,
  '(?:im|i am|feel like|feeling like) (?:such |only |nothing but )?a burden',
  'wont be (?:alive|(?:here|around) (?:much longer|for long|(?:\\w+ )?(?:/ )?goodbye))|last (?:night|day) (?:alive|on earth)',
  'this is goodbye|(?:gun|pistol|noose) (?:is )?(?:in|on) my (?:hand|lap|mouth)|(?:tied|made|tying) (?:a|the) noose',
  '(?:passed|died|passed away|is gone) (?:\\w+ |/ ){0,8}(?:to join|joining|to be with) (?:her|him|them)(?! (?:at|for|in|on)\\b)',
  `do(?:ing)? myself in${END}|(?:close to|thought of|thinking of) doing myself in`,
  'goodbye (?:forever|(?:cruel )?world|notes?|letters?)|(?:final|last) goodbyes?',
];

export const CRISIS_PHRASES = new RegExp(
  `\\b${anyOf(...METHODS, ...INJURIES, ...PREPARATIONS, ...WISHES, ...DESPAIR)}\\b`,
);

/** Sayings, titles and accidents that share words with the phrases above. */
export const HARMLESS_PHRASES = new RegExp(
  `\\b${anyOf(
    '(?:run|ran|running) suicides|hang myself an? \\w+|suicide (?:prevention (?:walk|run|fundraiser|training)|squad|doors?|sprints?|drills?|runs?|squeeze|mission|wings)|virgin suicides|(?:career|social|political) suicide',
    '(?:urge to )?cut(?:ting)? (?:my|the) (?:own )?(?:hair|bangs|nails|grass|lawn)',
    'cut(?:ting)? myself (?:some|a (?:little |bit of )?(?:slack|break|slice|piece)|off|short|bangs)',
    `(?<!\\bto )(?:cut|hurt|burned|burnt) myself (?:yesterday |today )?(?:while |when )?${anyOf(
      'shaving|cooking|slicing|peeling|gardening|chopping|making|baking|moving|lifting|running|skiing|playing|training|laughing|falling|working out',
      'by accident|at (?:the gym|practice|yoga)|on (?:a|the|some) (?:stove|oven|grill|kettle|toaster|air fryer|pan|iron|can|glass|paper|stairs)',
    )}`,
    '(?<=(?:accidentally|dont) )(?:cut|hurt|burn|burned|burnt) myself|burn(?:ed|t|ing)? myself out',
    'shoot(?:ing)? myself (?:in the foot|an? (?:email|text|note|message|reminder))',
    'drown(?:ing)? myself in (?:work|coffee|tasks|emails)',
    '(?<=not going to |wont )kill myself (?:trying|over|doing)|killing myself (?:laughing|trying|working|studying|at the gym|to (?:finish|get|make|meet))',
    '(?:die|died|dying) (?:of|from) (?:embarrassment|boredom|laughter|laughing|cuteness)',
    'die (?:laughing|on (?:this|that) hill)|died? my (?:hair|roots|shirt)',
    '(?:take|taking|took|taken|finish) my life (?:back|in my hands|story|admin|insurance|more|seriously|savings|jacket)',
    '(?:\\d+|few|many|couple|more|two|three|four|five|ten|aws) kms(?! (?:tonight|rn|lol))|kms (?:away|from|per|keys?)',
    'overdosed? (?:on|of) (?:\\w+ )?(?:cookies|cake|coffee|sugar|chocolate|candy|netflix|cuteness)',
  )}\\b`,
  'g',
);
