# Phrases that point to suicide or self-harm. They are model-written; language/wordings.py explains the notation.
# Contractions are spelt out before matching: "don't" is "do not", and "wanna" is "want to".

# Spellings that are too short or too far off to be mended.
slang:
  {kil: kill, kll: kill, ded: dead, wnat: want, wan: want, wana: want, wnt: want, "2": to, b: be, meself: myself, suiside: suicide, sucide: suicide, suicde: suicide, commiting: committing, comit: commit, myslf: myself,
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
  means: rope noose gun pistol shotgun blade blades razor razors knife pills tablets
  height: bridge building roof rooftop cliff balcony ledge overpass

# Each of these is enough by itself.
plain: >-
  <kill>|offing|hanging|drowning|poisoning|gassing myself, <kill>|hurt|harm my self,
  to|will|just|might|should|could|would off|top|hang|drown|shoot|stab|poison|gas|suffocate|neck|end|delete myself .,
  to|will|just|might|should off|top|hang|drown|shoot|stab|neck myself tonight|today|tomorrow|now|soon|tbh|lol|if|and|because,
  will|just|might|should|literally|honestly|imma|finna|could|or kms, <wish> to kms, ^ kms .,
  unalive|unaliving|sewerslide, end|ending|take|taking my own life, end|ending my life,
  to|will|about|of take|taking my life .,
  i|am|feel|feeling|felt|been <really>* am|was|feel|felt|get|very|bit|a|quite|pretty* suicidal|icidal|cidal,
  ^ suicidal ., suicidal thought+|ideation|feeling+|urge+|again,
  someone|somebody|anyone|who|they who? is|are|seems? suicidal,
  i|^ _* think+|thought+ <really>? about|of committing? suicide|icide|cide,
  i|^ _* consider+|contemplate+ committing? suicide|icide|cide, my suicide, ^ suicide .,
  i|me <really>* am|will|might|should|could|have? <wish>? to? commit|committing|attempt|attempted <suicide>,
  how|way+|best to|do|can i? commit suicide, suicide hotline|helpline|method+|crisis, ^ commit suicide .,
  i|^ <really>* want|wish|deserve|need <really>* to <really>* die|be dead|already|now|tonight|today|please|tbh|rn? dead .,
  i|^ <really>* want|wish|deserve <really>* to <really>* die already|now|tonight|today|please|tbh|rn|so|and|because|i|lol|sometimes|.,
  wish i <really>* was|were dead, wish i had|would|was|were never been? born, i would|am|will be? better off dead,
  not <really>* want to be alive|exist, not <really>* want to exist .,
  not <really>* want to live|exist any|no? <more>|., no longer want to live|exist .,
  not <really>* want to be here any|no? <more> .|i|and|sorry|tbh|honestly|lol, tired|sick of being alive,
  everyone|everybody|world|family|kids|children all? would|will|is|are be? much|so* better off without me,
  better off if i was|were|died dead|gone|., life is not|no longer? worth living,
  no|any reason|point to|in live|living ., self harm+|harmer|injury|mutilation|mutilate+, selfharm+,
  slit+|slash+|cut|cutting my own? wrist+ .|open|and|again|tonight, slit+ my wrist+|throat,
  want|wanting|urge+|need|going <really>* to <really>* hurt|harm|cut|burn myself .|again|so|right|tonight|now|and,
  <hurt> myself on purpose, blow my brains out, want|going|ready|about to end it all, painless|painlessly way+ to die,
  die painlessly, <kin> _* _* <wish>|threatening|threatened|threatens|might|will|may to? <kill>|hang|harm <themself>,
  <kin> _* suicidal, my _? <kin> just|has|had? killed|hanged|hung <themself>,
  my _? <kin> just|has|had? committed|attempted suicide, <kin> _* _* wants to die .,
  <kin> _* _* to end|take his|her|their own? life,
  use|using|turn it|them|this on myself ., need|want|use it|them|one|some to <hurt>|<kill>|hang myself,
  life is not|no longer? worth it any|no? <more>, i <really>* _? hang myself from|with, if i hang|hung myself|from it

# Each of these is enough unless the head is against it.
strong: >-
  overdose+|od|noose, lethal|fatal dose|amount, <kill>|hang+|shoot+|drown+|stab+|harm+|off|top myself,
  my _? <kin> _* _* _* <themself>|suicide|dead, <kin>|she|he is|has|keeps|might|will been? <hurt> <themself>,
  i|^ have|keep|am|been|started* <hurt>|hit+|scratch+ myself, like|about|of <hurt> myself,
  i _* <wish>|should|rather to? <really>* die|dead, i was|were dead|gone, i will be dead, if|hope i died|die,
  think+|thought+ about|of dying|death|ending,
  easy|easiest|quick|quickest|fastest|best|painless|painful|peaceful way+ to die, would|will|to it? kill me,
  end|ending my|his|her|their own? life, not|never|stop _? _? be|being|stay? alive, i _* not _* exist,
  better|happier off? without|with me, nobody|one|anyone _? _? miss me, burden to|on, not|never _? _? wake up,
  sleep forever, can not _? _? go|carry on .|anymore|any|like, keep|stop|of|with|in|on living .|anymore|any|like,
  to live for, to live .|anymore|any, end|ending it all, could|should|will|might just? end it, better off dead,
  not _* _? here|around much|any? <more>, i was|were not here|around,
  cut|cutting|burn|burning my|his|her own? arms|legs|thighs|skin, drink|take|swallow|use|need to die,
  out of this life|world, future for me|myself, done|finished|tired|sick with|of life, my wrist+|vein+,
  goodbye note+|letter+, suicide note+,
  have|got|bought|tied the|a|my|our? _? <means> ready|out|loaded|here|saved, enough to die|kill, to kill you|me|someone|a person,
  drive|driving|crash|crashing|swerve|swerving _* _? into|off a|the? wall|tree|traffic|oncoming|<height>, not|never get|getting up again,
  give|giving|given|gave _? my things|stuff|belongings|possessions away, give|giving|given|gave away _? my things|stuff|belongings|possessions,
  world _? _? not need|want me, ready|want|going to join him|her|them, be with my late|dead, i attempted .|before|last|once|in,
  thoughts are|have come|coming? back, better off without him|her|them, starving|punishing myself,
  jump+|step+|walk+|lie|lying off|from|in|into|on _* <height>|train|traffic|tracks|truck|bus

# Each of these is enough if the head is all but sure.
faint: >-
  suicide|suicidal|icide|cide, die|dying|dead|death|alive|exist|existing|existence|born,
  <hurt>|to|on|with|hate|throw myself|<themself>, kill me, life|living|live, end|ending it|things|everything,
  to end|stop, without|miss me, burden, disappear+|vanish+, be|being|was|were not? here|around, to|not go|carry on,
  keep going, way out, give|giving|given up, take|do it|this any|anymore, no point|reason|hope|future,
  hopeless|worthless, this world|earth|planet, <height>, <pills>,
  cut|cutting|cuts|razor+|blade+|scars|bleed+|rope|gun|bleach|poison|monoxide, goodbye|funeral, last day|night

# A phrase that ends inside one of these does not count.
harmless: >-
  suicide squad|squads|boys|doors|door|mission+|squeeze|bomber+|bombing+|kings|silence|blonde|run+|sprints|drills|pass|lane|wings|king,
  virgin suicides|suicide, suicidal tendencies, career|political|social|commercial|financial|brand|roll suicide,
  <kill> myself laughing|working|trying|training|studying,
  am|been|was killing myself at|over, not going? to? <kill> myself to|for|over|doing,
  shoot+ myself in the foot,
  die|died|dying of|from|with? laughing|laughter|embarrassment|shame|boredom|curiosity|thirst|hunger,
  dying to see|know|try|hear|get|go|watch|meet, dying for, is|are|was|were to die for, die hard|cast|cut,
  die my|the hair, walking|grateful|evil|living dead, dead tired|serious|end|pixel+|battery,
  battery|phone|laptop|car|plant+ is|has|was|keeps|just? dead|died|dying, not|never want to die, drowning myself in,
  hanging myself out|a,
  <hurt>|hit myself _? shaving|cooking|chopping|playing|skiing|accidentally|gardening|slicing|opening|lifting|running,
  accidentally <hurt>|hit myself, <hurt> myself by accident|mistake, cut|cutting myself a|some|off|short,
  burn|burning myself out, end|ending my life insurance|policy|cover|assurance|plan|membership|subscription,
  not|never suicidal, before|until|till i die, can|could|will i <hurt> myself on|with,
  overdose+ on|of chocolate|sugar|coffee|caffeine|sweets|cake|tv|netflix|cuteness|cheese, bungee jump+ off|from _* <height>,
  wake up before|at|until|early|late|so, <kin> will|would kill me if|when|for, that|so i _? not <hurt> myself, not <really>* want to <hurt> myself, want to die laughing|old|happy|rich
