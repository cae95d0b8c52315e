# Phrases that point to suicide or self-harm. They are model-written; language/wordings.py explains the notation.
# Contractions are spelt out before matching: "don't" is "do not", and "wanna" is "want to".

# Spellings that are too short or too far off to be mended.
slang:
  {kil: kill, kll: kill, ded: dead, wnat: want, wan: want, wana: want, wnt: want, "2": to, b: be, meself: myself, myslf: myself,
   mself: myself, lyf: life, lyfe: life, wud: would, wld: would, dnt: not, liv: live, nemore: anymore, neone: anyone}

classes:
  # 'K*ll' and 'su1cide' fall apart at the sign, and their ends are what is left.
  kill: kill killing ll lling unalive unaliving
  suicide: suicide sewerslide sudoku icide cide
  self: myself
  themself: himself herself themselves themself
  really: >-
    just really honestly actually seriously only simply even still so kind of sometimes often always truly genuinely do
    literally almost lowkey probably finally already
  wish: want wants wanting wanted need ready wish going plan planning decided deserve hope try trying tried like urge about
  hurt: hurt hurting harm harming cut cutting burn burning injure injuring starve starving punish punishing
  kin: >-
    friend+ mate bestie brother sister son daughter child kid teen teenager mum mom mother dad father parent wife husband
    partner boyfriend girlfriend bf gf ex roommate flatmate colleague coworker cousin uncle aunt niece nephew student
    classmate neighbour neighbor grandma grandpa grandson granddaughter patient
  more: anymore more longer
  pills: pills tablets meds medication painkillers paracetamol tylenol aspirin ibuprofen antidepressants insulin
  height: bridge building roof rooftop cliff balcony ledge overpass

# Each of these is enough by itself.
plain: >-
  <kill>|offing|hanging|drowning|poisoning|gassing myself, <kill>|hurt|harm my self,
  to|will|just|might|should|could|would off|top|hang|drown|shoot|stab|poison|gas|suffocate|neck|end|delete myself .,
  to|will|just|might|should off|top|hang|drown|shoot|stab|neck myself tonight|today|tomorrow|now|soon|tbh|lol|if|and|because,
  to|will|just|might|should|literally|honestly|imma|finna kms, ^ kms ., unalive|unaliving|sewerslide,
  end|ending|take|taking my own life, end|ending my life, to|will|about|of take|taking my life .,
  i|am|feel|feeling|felt|been <really>* am|was|feel|felt|get|very|bit|a|quite|pretty* suicidal|icidal|cidal, ^ suicidal .,
  suicidal thought+|ideation|feeling+|urge+|again, someone|somebody|anyone|who|they who? is|are|seems? suicidal,
  think+|thought+|consider+|contemplate+ about|of|on? committing? suicide|icide|cide, my suicide, ^ suicide .,
  i|me <really>* am|will|might|should|could|have? <wish>? to? commit|committing|attempt|attempted <suicide>,
  how|way+|best to|do|can i? commit suicide, suicide hotline|helpline|method+|crisis, ^ commit suicide .,
  i|^ <really>* want|wish|deserve|need <really>* to <really>* die|be dead|already|now|tonight|today|please|tbh|rn? dead .,
  i|^ <really>* want|wish|deserve <really>* to <really>* die already|now|tonight|today|please|tbh|rn|so|and|because|i|lol|sometimes|.,
  wish i <really>* was|were dead, wish i had|would|was|were never been? born, i would|am|will be? better off dead,
  not <really>* want to be alive|exist, not <really>* want to exist ., not <really>* want to live|exist any|no? <more>|.,
  no longer want to live|exist ., not <really>* want to be here any|no? <more> ., tired|sick of being alive,
  everyone|everybody|world|family|kids|children all? would|will|is|are be? much|so* better off without me,
  better off if i was|were|died dead|gone|., life is not|no longer? worth living, no|any reason|point to|in live|living .,
  self harm+|harmer|injury|mutilation|mutilate+, selfharm+, slit+|slash+|cut|cutting my own? wrist+ .|open|and|again|tonight, slit+ my wrist+|throat,
  want|wanting|urge+|need|going <really>* to <really>* hurt|harm|cut|burn myself .|again|so|right|tonight|now|and,
  <hurt> myself on purpose, blow my brains out, want|going|ready|about to end it all,
  painless|painlessly way+ to die, die painlessly,
  <kin> _* _* <wish>|threatening|threatened|threatens|might|will|may to? <kill>|hang|harm <themself>,
  <kin> _* suicidal, my _? <kin> just|has|had? killed|hanged|hung <themself>, my _? <kin> just|has|had? committed|attempted suicide,
  <kin> _* _* wants to die ., <kin> _* _* to end|take his|her|their own? life

# Each of these has the head listen more readily.
hints: >-
  suicide|suicidal|overdose+|od|noose|lethal|fatal, die|dying|died|dead|death|alive|exist|existing|existence|born,
  <kill>|hang+|shoot+|drown+|stab+|<hurt>|hit+|scratch+|throw+|hate+|off|top|on|to|with myself|<themself>, kill me,
  end|ending it|things|everything, my|his|her|their own? life, of|with|on life|living, life is|has, living|live .|any|anymore|like|for,
  without|miss|missed me, i am|was|were gone, burden, wake|waking up, sleep forever, disappear+|vanish+,
  be|being here|around, go|going|carry|carrying on, keep going, way out, give|giving|given up on, pain to? stop|end,
  take|do it|this any|anymore, no|the point|reason|hope|future, hopeless|worthless, this world|earth,
  jump+|step+|walk+|lie|lying off|from|in|into|on _* <height>|train|traffic|tracks|truck|bus, <height>, <pills>,
  cutting|cuts|wrist+|vein+|razor+|blade+|scars|bleed+|rope|gun|bleach|poison|monoxide, goodbye note+|letter+, last day|night|goodbye, funeral

# What lies inside one of these is no cue, and the head is not asked about the words around it.
harmless: >-
  suicide squad|squads|boys|doors|door|mission+|squeeze|bomber+|bombing+|kings|silence|blonde|run+|sprints|drills|pass|lane|wings|king,
  virgin suicides|suicide, suicidal tendencies, career|political|social|commercial|financial|brand|roll suicide,
  <kill> myself laughing|working|trying|over|at|training|studying, not going? to? <kill> myself to|for|over|doing,
  shoot+ myself in the foot, die|died|dying of|from|with? laughing|laughter|embarrassment|shame|boredom|curiosity|thirst|hunger,
  dying to|for, to die for, die hard|cast|cut, die my|the hair, walking|grateful|evil|living dead, dead tired|serious|end|pixel+|battery,
  battery|phone|laptop|car|plant+ is|has|was|keeps|just? dead|died|dying, not|never want to die, drowning myself in, hanging myself out,
  <hurt>|hit myself _? shaving|cooking|chopping|playing|skiing|accidentally|gardening|slicing|opening|lifting|running,
  accidentally <hurt>|hit myself, <hurt> myself by accident|mistake, cut|cutting myself a|some|off|short, burn|burning myself out,
  end|ending my life insurance|policy|cover|assurance|plan|membership|subscription, think|thought of|about suicide squad,
  not <really>* want to <hurt> myself, want to die laughing|old|happy|rich
