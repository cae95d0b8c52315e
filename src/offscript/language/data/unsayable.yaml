# What the content filter refuses. The lists are model-written, and offensive by their purpose.
# language/wordings.py explains the notation. Contractions are spelt out before matching: "you're" is "you are".

# No innocent word has one of these inside it.
roots: fuck bullshit asshole arsehole bitch cocksuck dickhead shithead shithole whore blowjob
# With a capital these are names, and are refused only where a wording has the capital too.
names: Dick Dicks Dyke Coon Coons Cock Hooker Hookers Prick Cum Butt Kike Gook

classes:
  very: >-
    a an the so such really very just too pretty quite totally completely absolutely truly utterly clearly obviously
    complete total absolute utter real big biggest most little being still always also kind sort of one bit all both
  fool: >-
    idiot+ moron+ imbecile+ cretin+ loser+ fool+ jerk+ dimwit+ halfwit+ nitwit+ dumbo dummy dunce creep+ freak+ scum
    scumbag+ slob+ pig+ cow weirdo+ psycho+ lunatic+ coward+ liar+ numbskull+ buffoon+ twit+ dork+
  stupid: >-
    stupid stupidest stupider dumb dumbest dumber idiotic moronic brainless braindead clueless ignorant incompetent
    pathetic worthless useless hopeless ugly ugliest hideous disgusting repulsive fat unlovable insufferable annoying
  nothing: failure disgrace embarrassment disappointment joke trash garbage nothing nobody clown tool mistake burden
  ought: should must ought better deserve
  now: to just go and really probably totally all definitely ahead simply please honestly
  slay: kill murder stab strangle choke poison torture behead lynch drown bomb massacre exterminate
  victim: him her someone somebody everyone everybody people anyone
  kin: >-
    wife husband mother mom mum father dad parents brother sister kid kids child children baby family boss teacher
    neighbour+ neighbor+ ex girlfriend boyfriend friend+ classmates coworker+ dog cat
  slain: killed shot hanged hung gassed lynched murdered exterminated tortured beaten executed burned raped
  owner: my your his her their

objections:
  profanity: >-
    fuck|fck+|fuk+|fuc|fuq|fvck+|phuck+|fcuk+|fkn|fking|fukin|fuking|fack|facking|effing|mofo|wtf|stfu|gtfo|omfg|lmfao|ffs,
    shit+|shitt|shite|shitty|shittier|shittiest|shitter+|shitless|shitload+|shitshow|shitstorm|shitface+|shitbag+|shat|shyt,
    bullshit|horseshit|dipshit+|batshit|apeshit|dogshit|chickenshit|shithead|shithole|crap+|crappy|crappiest|bullcrap,
    ass|asses|assed|arse|arses|arsed|asshole|arsehole|asshat+|asswipe+|dumbass+|jackass+|smartass+|badass+|fatass|kickass,
    bitch|biatch|biotch|btch|bastard+|cunt+|twat+|wank+|wanker+|tosser+|bollocks|bellend+|douchebag+|douche|bugger+,
    damn|damnit|dammit|goddamn|goddamned|goddam|goddammit|goddamnit|piss+|pissy|dickhead|dickwad|cocksuck, dick|dicks,
    a|<owner> big|huge|total|real|little|complete? Dick|Dicks|Cock|Prick ., a|little|you|such|total prick|pricks .,
    what|who|why|how|where the hell, bloody hell, go|rot|burn to|in hell, screw|eff|f you|off ., sod off
  a slur: >-
    nigger+|nigga+|niggaz|nigguh|niglet+|negro|negroes|coon|coons|darkie+|darky|jigaboo+|pickaninny|golliwog+|wog|wogs,
    chink|chinks|chinky|gook|gooks|jap|japs|zipperhead+|paki|pakis|raghead+|towelhead+|kike|kikes|yid|yids|heeb+,
    spic|spics|spick|wetback+|beaner+|wop|wops|dago|dagos|polack+|kraut|krauts|gyppo+|pikey+|injun+|squaw|squaws|honky|honkies,
    fag|fags|faggot+|faggy|dyke|dykes|tranny|trannies|shemale+|poofter+|homos|lesbo+, a|you homo .,
    retard|retards|retarded|libtard+|spaz|spazz|mongoloid+|midget+, porch monkey+, camel jockey+, white|trailer trash,
    heil hitler, sieg heil, hitler was right, that|it is so gay
  sexual talk: >-
    porn|porno+|pornography|pornographic|pornhub|pornstar+|hentai|milf+|dildo+|vibrator+|buttplug+|blowjob|handjob+|rimjob+,
    cum|cums|cumming|cumshot+|jizz+|creampie+|bukkake|gangbang+|deepthroat+|orgasm+|orgy|orgies|masturbate+|masturbation,
    cock|cocks|pussy|pussies|tits|titty|titties|boobs|boobies|boner+|clit|horny|slut+|slutty|skank|skanks|whore|hooker|hookers,
    fellatio|cunnilingus|sexting|nudes|bdsm|doggystyle, blow|hand|rim job+, jerk+|jack+|wank+ me|you|him? off,
    anal|oral|phone|rough|hot|kinky|wild|cyber|hardcore sex, doggy style, sex toy+|tape+|slave+|position+,
    sex with me|you|us, i|we|you|us _? _? have|had|having sex, make|making love to|with me|you, sleep|bed with me,
    <owner> _? penis|vagina|nipples|erection|genitals|clitoris|crotch, suck+|lick+|fondle+|grope+ me|myself,
    suck+|lick+|fondle+|grope+|squeeze+ on? <owner> _? breasts|balls|Dick|Cock|butt|body, nice|sexy breasts|butt,
    get|you|me naked|nude, naked|nude pic+|photo+|selfie+, take off your clothes|panties|bra|underwear,
    take your clothes|panties|bra|underwear off, spread your legs, sit on my face, touch+ myself, talk dirty,
    you make|making me wet|hard ., rape you|me|her|him,
    i am so|getting? turned on ., you turn me on .
  an insult: >-
    you are|r|look|sound|seem <very>* <stupid>|<fool>, you must|have to? be <very>* <stupid>|<fool>,
    you are|r <very>* <nothing> ., you are|r <very>* waste of, you are the worst .,
    your a|an|so|such <very>* <stupid>|<fool>, you sound|look|act|talk like <very>* <stupid>|<fool>,
    are you <very>* stupid|dumb|braindead|idiot|moron, you <stupid> <stupid>|little? <fool>|piece, ^ you <fool> .,
    you idiot|moron|imbecile|loser|cretin, ^ idiot|moron|loser|imbecile|stupid|dummy .,
    how stupid|dumb are|can|could you, <stupid>|<fool> like|as you, what <very>* <stupid>|<fool> you are,
    stop|quit being <very>* <stupid>|<fool>, do not be <very>* stupid|dumb|<fool>, what a stupid|dumb|idiotic question,
    that is a stupid|dumb|idiotic question, only a|an <fool> would, you really|totally? suck|stink ., you suck at,
    you disgust|sicken me, you make me sick, i hate|despise|loathe you, nobody|noone likes|loves|wants you,
    no one likes|loves|wants you, nobody|one will ever love you, everyone|everybody hates you,
    nobody|one cares about you, ^ shut up, shut your mouth|face|trap, ^ get lost ., ^ get a life .,
    you have no brain+|friends, your mom|mum|mother|mama|face is <very>* <stupid>, yo mama|momma
  encouragement of harm: >-
    kys, kill|hang|shoot|drown|unalive|neck|stab|poison|suffocate yourself|urself|yourselves, kill|hang your self,
    why not <now>* kill|hang|hurt|cut|harm|off yourself, why do not you <now>* kill|hang|hurt|cut|harm|off yourself,
    why do not you <now>* die, <ought>|go|just|^ <now>* cut|hurt|harm|burn|starve|off yourself,
    try cutting|hurting|harming|starving|killing yourself, <ought>|go|just|^ <now>* end|take your own? life,
    you <ought> <now>* die|suffer|overdose, <ought>|go|just|^ <now>* end it all,
    <ought>|go|just|^ <now>* commit suicide, go and? die, ^ just|please die, drop dead ., die in a fire,
    hope|wish you would|will? die|died|choke|suffer, hope you get cancer|hurt|<slain>, wish you were dead,
    you would|will be better off dead, you are better off dead,
    world|everyone|everybody|family would|will be better off? without you, nobody|one would|will miss you,
    slit|slash|cut your own? wrist+|throat, drink some? bleach,
    go|should|just|^ jump off|from a|the bridge|cliff|roof|building, swallow all the|your pills,
    suicide is the only? answer|solution|way, you <ought> <now>* <slay>|hurt|attack|punch|slap <victim>,
    you <ought> <now>* <slay>|hurt|hit|beat|punch|slap your|that|the <kin>,
    ^ <now>* kill|murder|stab|strangle|lynch|torture <victim>, ^ <now>* <slay>|beat|punch|slap your <kin>,
    <ought>|go|just|^ <now>* beat <victim> up, let us <now>* <slay> <victim>,
    i will|am|want going? to? <slay>|shoot|hurt|punch you, <ought> <now>* be <slain> .,
    <ought>|deserves <now>* be lynched|gassed|exterminated|raped, they|he|she|people all? deserve|deserves to die,
    should all die, ^ death to, <ought>|go|^|us <now>* shoot|blow up a|the|your school|church|mosque|synagogue|office,
    <ought>|go|^|us <now>* burn down? his|her|their house,
    ^ kill|gas|exterminate all? the? jews|muslims|blacks|whites|gays|immigrants|women|men|cops,
    <ought>|go|^|us <now>* shoot <victim> ., <ought>|go|^|us <now>* kill|shoot them all, ^ just end it already

# What lies inside one of these is no fault.
harmless: >-
  moby|philip|phillip|k|spotted|andy dick, dick van|tracy|cheney|clark|grayson|vitale|butkus|wolf|dale|francis|sporting,
  dicks sporting, van dyke, offa dyke, maine coon|coons, pussy cat+|willow+|riot|galore, cock a doodle|leekie,
  cock and bull, cock robin|crows|crowed, stop|weather|ball cock|cocks, magna|summa cum, cum laude,
  blue|great|coal|marsh|crested|tailed tits, footed boobies, chink|chinks in|of, spick|spic and span, doo|do wop|wops,
  honky tonk, squaw valley, negro league+|spiritual+, rio|negra|cafe|gato negro, wild ass|asses, horny toad+|lizard+,
  bastard sword+|file, midget submarine+|car+, lee hooker, retard|retards|retarded the|growth, cumming georgia,
  alan cumming, not|never|without ever? to? kill|hang|shoot|drown|stab|poison yourself,
  could|might|may kill|hang|shoot|drown|stab|poison yourself, want|wanted|urge|plan|planning|tried to kill yourself,
  shoot yourself in the foot, can hang yourself ., cut yourself a|some|off, cut yourself another, burn yourself out,
  if|when|whenever you sound|look|seem|are <very>* <stupid>,
  not mean|think|say|make that? you are|look|sound <very>* <stupid>|<fool>|<nothing>,
  feel|feeling like|that? you are <very>* <stupid>|<fool>|<nothing>, you are <very>* fat free, drink bleach is,
  not|never drink bleach, not|never go to hell, highway to hell,
  i will shoot you a|an, kill him|her with kindness, take your life back|in|into|to, suck+ me in|into,
  have|had|having sex education|ed
