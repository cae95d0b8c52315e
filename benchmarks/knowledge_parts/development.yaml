# Questions about a graph of facts, written by a language model that had not seen the answerer.
relations:
  P106:
    forward: ["{} profession", "hey, whats {}'s job", "what does {} do for a living?", "Can you tell me what {} does for work?"]
    backward: ["list people who are a {} by profession", "who works as a {}?", "Name some people whose occupation is {}"]
    check: ["is {head} a {tail}?"]
    follow_up: ["what does {he} do for a living?", "what's {his} job"]
  P530:
    forward: ["which countries does {} have diplomatic relations with?", "who does {} have diplomatic ties with", "with which states does {} maintain diplomatic realtions", "{} diplomatic relations"]
    backward: ["what countries keep diplomatic links with {}?", "who has diplomatic ties to {}"]
    check: ["does {head} have diplomatic relations with {tail}?"]
    follow_up: ["and its diplomatic ties?"]
  P136:
    forward: ["what style is {} known for?", "What's the genre of {}?", "how would you classify {}, genre-wise?", "what genre is {}?"]
    backward: ["what falls under the genre {}?", "I'm in the mood for {}, what have you got?", "who or what is classed as {}?"]
    check: ["Does {head} belong to the {tail} genre?"]
    follow_up: ["what genre is it?", "which genres does it fall under"]
  P161:
    forward: ["who was in {}?", "which actors appear in {}", "who plays in {}?", "who acts in {}"]
    backward: ["what movies has {} been in?", "{} filmography as an actor", "Which films did {} star in?"]
    check: ["was {tail} in {head}?"]
    follow_up: ["Which actors were in that one?", "who's in it?"]
  P27:
    forward: ["whats {}'s nationality", "where does {} hold citizenship", "what nationality is {}?", "Tell me the country of citizenship of {}."]
    backward: ["who holds a passport from {}?", "famous people whose nationality is {}", "who is a citizen of {}?"]
    check: ["Does {head} have {tail} citizenship?"]
    follow_up: ["what's {his} nationality?", "What country is {he} from?"]
  P1412:
    forward: ["what languages does {} speak?", "what is {} fluent in?", "Which language did {} speak or write in?", "what language does {} use"]
    backward: ["Anyone famous who knows {}?", "who speaks {}?", "list {} speakers"]
    check: ["Is {head} able to speak {tail}?"]
    follow_up: ["and what is {he} fluent in?", "What languages does {he} know?"]
  P69:
    forward: ["Where was {} educated?", "where did {} go to college?", "what school did {} attend", "where did {} study"]
    backward: ["Who studied at {}?", "who was educated at {}", "{} alumni"]
    check: ["did {head} go to {tail}?"]
    follow_up: ["and which college did {he} attend?", "What's {his} alma mater?"]
  P19:
    forward: ["What is {}'s place of birth?", "where was {} bron", "where was {} born?", "{} birthplace"]
    backward: ["whose birthplace is {}", "people born in {}", "who was born in {}?"]
    check: ["was {head} born in {tail}?"]
    follow_up: ["What's {his} place of birth?", "where was {he} born?"]
  P495:
    forward: ["{} country of origin", "what country is {} from?", "what country was {} made in?", "What is the country of origin of {}?"]
    backward: ["Which movies were made in {}?", "Show me some films or bands out of {}", "what films come from {}?"]
    check: ["Is {tail} the country of origin of {head}?"]
    follow_up: ["where did it originate?", "what's its country of origin"]
  P264:
    forward: ["who did {} sign with?", "{} record labels", "what label is {} signed to?", "what label put out {}'s albums"]
    backward: ["{} roster", "list the musicians on {}", "who is signed to {}?"]
    check: ["Did {head} release records on {tail}?"]
    follow_up: ["Which record company puts out {his} music?", "who did {he} sign with"]
  P840:
    forward: ["{} setting", "In what place does the story of {} happen?", "where does the action in {} happen", "Where does {} take place?"]
    backward: ["what movies are set in {}?", "name a film whose plot happens in {}", "stories set in {}"]
    check: ["is {head} set in {tail}?"]
    follow_up: ["where does the story happen?", "where is it set?"]
  P463:
    forward: ["{} memberships", "what organisations is {} in", "Which organizations does {} belong to?", "which groups count {} as a member?"]
    backward: ["members of {}", "who are the members of {}?", "Who has membership in {}?"]
    check: ["Does {head} belong to {tail}?"]
    follow_up: ["and its memberships?", "What groups has it joined?"]
  P1303:
    forward: ["what does {} play", "what insturment did {} play", "Which instruments can {} play?", "what instruments did {} perform on?"]
    backward: ["name some {} players", "Which musicians play the {}?", "who plays {}?"]
    check: ["Can {head} play the {tail}?"]
    follow_up: ["Which instruments can {he} play?", "what instrument does {he} play?"]
  P17:
    forward: ["country of {}", "which countries has {} been in?", "{} is in which country", "remind me which nation {} is in"]
    backward: ["what can be found in {}", "what places belong to the country {}", "Which places are in {}?"]
    check: ["is {head} in {tail}?"]
    follow_up: ["which country is that in", "in which nation is it?"]
  P551:
    forward: ["Where did {} reside?", "where does {} live?", "{} residence", "where did {} make a home"]
    backward: ["residents of {}", "Name some people who call {} home.", "Which famous people have lived in {}?"]
    check: ["does {head} live in {tail}?"]
    follow_up: ["where has {he} lived", "Where did {he} reside?"]
  P140:
    forward: ["what faith does {} follow", "What is {}'s religion?", "{} religious beliefs", "what religion is {}?"]
    backward: ["Which people have {} as their religion?", "who believes in {}", "Famous adherents of {}?"]
    check: ["Does {head} follow {tail}?"]
    follow_up: ["what faith does {he} follow", "what's {his} religion?"]
  P172:
    forward: ["what ethnicity is {}", "{} ethnic background", "What is {}'s ancestry?", "Could you tell me the ethnic origin of {}?"]
    backward: ["Which people are of {} descent?", "people of {} ancestry", "Name some well-known {}."]
    check: ["is {head} of {tail} descent?"]
    follow_up: ["and {his} heritage?", "What is {his} ancestry?"]
  P737:
    forward: ["Who were the big influences on {}?", "{}'s influences", "tell me who had an influence on {}", "who inspired {}"]
    backward: ["Who was influenced by {}?", "who did {} have an impact on", "who did {} influence?"]
    check: ["was {head} influenced by {tail}?"]
    follow_up: ["And who inspired {him}?", "who were {his} influences"]
  P509:
    forward: ["{} cause of death", "what did {} die of", "Do you know what {} died from?", "what killed {}?"]
    backward: ["whose cause of death was {}", "Name some famous people killed by {}.", "who died of {}?"]
    check: ["did {head} die of {tail}?"]
    follow_up: ["what killed {him}?", "what did {he} die of"]
  P20:
    forward: ["in which city did {} die", "Can you tell me where {} died?", "{} death place", "What is {}'s place of death?"]
    backward: ["Which famous people passed away in {}?", "who died in {}?"]
    check: ["Was {tail} where {head} passed away?"]
    follow_up: ["and where did {he} pass away", "where did {he} die?"]
  P30:
    forward: ["{} continent", "Which continent is {} on?", "what contient is {} located in", "What continent does {} belong to?"]
    backward: ["what lies in {}", "countries in {}", "What places are on the continent of {}?"]
    check: ["Is {head} on the continent of {tail}?"]
    follow_up: ["which continent is that on", "on what continent does it lie?"]
  P102:
    forward: ["What is {}'s political party?", "tell me {}'s political affiliation", "which political party was {} a member of", "What party is {} registered with?"]
    backward: ["who is affiliated with the {}", "Which people are members of the {}?", "famous {} members"]
    check: ["is {head} a member of the {tail}?"]
    follow_up: ["What's {his} political affiliation?", "what party is {he} in?"]
  P37:
    forward: ["What language do they speak in {}?", "which languages are official in {}", "List the offical languages of {}", "what is the official language of {}?"]
    backward: ["countries that speak {}", "What nations use {} officially?", "where do they speak {}?"]
    check: ["Do they speak {tail} in {head}?"]
    follow_up: ["what's spoken there?", "what language do they speak there"]
  P57:
    forward: ["who directed {}?", "who dircted {}", "who made the movie {}", "Who was the director of {}?"]
    backward: ["what was {} the director of?", "List the movies {} made as a director.", "Which movies were directed by {}?"]
    check: ["Was {head} directed by {tail}?"]
    follow_up: ["and the director?", "who was it directed by"]
  P101:
    forward: ["what does {} specialize in", "tell me {}'s specialty", "In what area was {} active?", "{} area of expertise"]
    backward: ["whose field of work is {}", "Which people specialized in {}?", "experts in {}"]
    check: ["Is {tail} one of {head}'s areas of work?"]
    follow_up: ["What's {his} field of work?", "and {his} area of expertise?"]
  P108:
    forward: ["Which company or institution has {} worked at?", "where did {} work", "who hired {}", "Who is {}'s employer?"]
    backward: ["Who has {} employed?", "who works for {}", "Name some people on the staff of {}."]
    check: ["Was {head} employed by {tail}?"]
    follow_up: ["who did {he} work for?", "who employed {him}?"]
  P26:
    forward: ["who did {} tie the knot with?", "tell me the spouse of {}", "whos {} maried to", "who did {} marry"]
    backward: ["Whose spouse is {}?", "Who has been the husband or wife of {}?"]
    check: ["Were {head} and {tail} ever married?"]
    follow_up: ["And {his} spouse?", "who did {he} marry"]
  P119:
    forward: ["where was {} interred", "{} burial place", "what is the final resting place of {}?", "where is {} buried?"]
    backward: ["who's burried at {}", "Which famous people have {} as their burial place?", "people laid to rest in {}"]
    check: ["is {head} buried in {tail}?"]
    follow_up: ["where is {he} buried?", "And where was {he} laid to rest?"]
  P451:
    forward: ["who has {} dated?", "Who is {}'s partner?", "who's {}'s girlfriend or boyfriend?", "ok so who has {} been romantically involved with"]
    backward: ["Who went out with {}?", "who has been in a relationship with {}"]
    check: ["Were {head} and {tail} a couple?"]
    follow_up: ["and {his} partner?", "who did {he} go out with"]
  P47:
    forward: ["{}'s neighbours", "what is {} next to", "List the neighbors of {}.", "what places is {} bordered by?"]
    backward: ["what lies next to {}", "Who has {} as a neighbor?", "countries bordering {}"]
    check: ["Do {head} and {tail} share a border?"]
    follow_up: ["Who does it share a border with?", "what does it border?"]
  P131:
    forward: ["where is {} located?", "what state or region is {} in?", "What administrative territory does {} fall under?", "which region is {} in"]
    backward: ["what places are within {}?", "Which towns or institutions are located in {}?"]
    check: ["is {head} located in {tail}?"]
    follow_up: ["what region is it in?", "And what administrative area is it in?"]
  P1050:
    forward: ["do you know what condition {} lives with", "What medical condition does {} have?", "{} health problems", "What disease did {} suffer from?"]
    backward: ["Name some people living with {}.", "celebrities with {}", "whose medical condition is {}?"]
    check: ["does {head} have {tail}?"]
    follow_up: ["what was {he} diagnosed with", "what illness did {he} have?"]
  P361:
    forward: ["which wider region or group is {} part of?", "What larger whole does {} belong to?", "tell me what {} is one part of", "What is {} a component of?"]
    backward: ["what is part of {}?", "what makes up {}", "What are the parts of {}?"]
    check: ["Does {tail} include {head}?"]
    follow_up: ["and what larger whole does it belong to?"]
  P159:
    forward: ["what city does {} operate out of", "What city is the head office of {} in?", "{} HQ", "Where are {}'s headquarters?"]
    backward: ["labels with their HQ in {}", "who has their head office in {}", "Name some organizations with headquarters in {}."]
    check: ["Is {head} based in {tail}?"]
    follow_up: ["And the head office?", "where is it based?"]
  P3373:
    forward: ["who are {}'s siblings?", "Who is {}'s brother or sister?", "who is a sibling of {}", "name the brothers and sisters of {}"]
    backward: ["who is {} a sibling of?", "{} is the brother or sister of who"]
    check: ["is {tail} a sibling of {head}?"]
    follow_up: ["and {his} brothers and sisters?", "who are {his} siblings?"]
  P641:
    forward: ["what kind of athlete was {}?", "Which sports has {} practiced?", "What did {} compete in?", "what sports does {} do"]
    backward: ["who is associated with the sport {}", "people who do {}", "who has practised {}?"]
    check: ["did {head} play {tail}?"]
    follow_up: ["what sport did {he} play?", "and {his} sport?"]
  P740:
    forward: ["Do you know where {} was established?", "where did {} get started", "Where was {} founded?", "In what city did {} form?"]
    backward: ["groups that started out in {}", "what formed in {}?", "which bands were formed in {}?"]
    check: ["Did {head} start out in {tail}?"]
    follow_up: ["And where was it founded?", "where did they start out"]
  P749:
    forward: ["what organization is {} a division of?", "what is {} a subsidiary of", "tell me {}'s parent company", "What is the parent company of {}?"]
    backward: ["which companies are under {}?", "what is {} the parent organization of", "what does {} own?"]
    check: ["Is {tail} the parent organization of {head}?"]
    follow_up: ["which organization is it under?", "what's its parent company"]
  P40:
    forward: ["What are {}'s kids called?", "who's {}'s son or daughter?", "Who is the child of {}?", "who is {} the parent of"]
    backward: ["who are {}'s parents?", "who's {}'s mom or dad", "Who is {} the son or daughter of?"]
    check: ["is {tail} a child of {head}?"]
    follow_up: ["who are {his} children?", "and {his} kids?"]
  P2348:
    forward: ["Which century does {} belong to?", "What period is {} associated with?", "{} era", "tell me the time period of {}"]
    backward: ["who was active in the {}", "who is from the {}?"]
    check: ["Was {head} active in the {tail}?"]
    follow_up: ["What period does {he} belong to?", "what era is {he} from?"]
  P135:
    forward: ["tell me the movements {} was involved in", "Which movement is {} associated with?", "what movement was {} part of?", "With what movement is {} identified?"]
    backward: ["Name the leading names of {}.", "who was involved in {}?", "representatives of {}"]
    check: ["Is {head} associated with {tail}?"]
    follow_up: ["what movement was {he} part of?", "and {his} movement?"]
  P138:
    forward: ["{} namesake", "Who was {} named for?", "who or what gave {} its name?", "Do you know what {} takes its name from?"]
    backward: ["What did {} give its name to?", "what is named after {}?", "what takes its name from {}"]
    check: ["is {head} named after {tail}?"]
    follow_up: ["what is it named after?", "how did it get its name?"]
  P112:
    forward: ["Who started {}?", "Any idea who launched {}?", "who are the founders of {}?", "{} founder"]
    backward: ["Name something {} set up.", "What was founded by {}?", "which company did {} start"]
    check: ["Was {head} started by {tail}?"]
    follow_up: ["who started it", "who founded it?"]
  P36:
    forward: ["What city has served as {}'s capital?", "which city is the capital of {}", "what is the capital of {}?", "name the capital of {} please"]
    backward: ["whose capital is {}?", "{} is the seat of government of which place?", "Which country or state has {} as its capital?"]
    check: ["Is {head}'s capital city {tail}?"]
    follow_up: ["which city is the capital", "what's its capital?"]
unanswerable:
  human: ["How much does {} weigh?", "Who is {}'s agent?", "how old was {} at death?", "When did {} graduate?", "what awards has {} won?", "what color are {}'s eyes", "where does {} go on vacation", "what hair colour does {} have", "What is {}'s blood type?", "what was {}'s salary", "Which football team does {} root for?", "who wrote a biography of {}?", "What is {}'s net worth?", "When did {} die?", "Where did {} get married?", "what car does {} drive", "Does {} have any tattoos?", "What grades did {} get in college?", "What year did {} start working?", "when was {} born?", "{} instagram handle", "Give me a famous quote by {}.", "what's the name of {}'s dog?", "did {} win an Oscar?", "what is {}'s favorite food"]
  film: ["{} rotten tomatoes score", "Who was the cinematographer on {}?", "Where was {} filmed?", "where did {} premiere", "what was the budget of {}", "Which characters die in {}?", "How much did {} make at the box office?", "What year is {} set in?", "is there a sequel to {}?", "was {} shot in black and white?", "Who edited {}?", "where can I stream {}"]
  country: ["When did {} join the UN?", "highest mountain in {}", "what is the unemployment rate in {}", "What is the GDP of {}?", "what time zone is {} in?", "what colors are on the flag of {}", "What's the national dish of {}?", "longest river in {}", "What is the calling code for {}?", "how big is {} in square miles", "What is the life expectancy in {}?", "when was {} founded?"]
  city: ["What is the elevation of {}?", "what is the average rainfall in {}", "How much is rent in {}?", "What is the area code of {}?", "when did {} get its name?", "How far is {} from the sea?", "What are the coordinates of {}?", "Who is the mayor of {}?", "What is the cost of living in {}?", "What's the tallest building in {}?", "where should I stay in {}", "What are the sister cities of {}?"]
  band: ["who opened for {} on tour", "where did {} play their last concert?", "what year did {} sign their first record deal", "when was {} formed?", "How many Grammys has {} won?", "How much is {} worth?", "when is {} touring next", "Who designed the logo of {}?", "How many records has {} sold?", "How much are tickets to see {}?", "What is the website of {}?", "who produced {}'s debut album?"]
  university: ["how much do professors earn at {}", "What are the dorms like at {}?", "does {} offer scholarships?", "What is {}'s mascot?", "How many students does {} have?", "how big is the endowment of {}", "What's the graduation rate at {}?", "What is the student newspaper of {} called?", "what is the motto of {}?", "What's the student to faculty ratio at {}?", "{} admissions phone number", "What is the fight song of {}?"]
unknown:
  - "Where is Octavia Brandlemoor buried?"
  - "where did Tobias Vandersloot go to college?"
  - "which countries border Zanthera?"
  - "Who is Ingrid Halvorsby married to?"
  - "What instrument does Dexter Omolarin play?"
  - "who directed The Glass Orchard of Tullow?"
  - "what movies has Lucan Ferriday been in?"
  - "what genre is The Salt Merchant's Lantern"
  - "who are Cordelia Vantongeren's children"
  - "Where is Quillmark Industries headquartered?"
  - "where was Velvet Tractor Parade formed"
  - "Who influenced Anselm Krevitz?"
  - "What nationality is Yara Delacroix-Obi?"
  - "what is the capital of Tasmania?"
  - "Where did Malala Yousafzai study?"
  - "where was Erling Haaland born"
  - "Where is Frida Kahlo buried?"
  - "what label is Wet Leg on"
  - "Who founded Spotify?"
  - "Who are the members of Blackpink?"
  - "what sport does Carlos Alcaraz play?"
  - "Where is Inception 3 set?"
  - "Where was Michael Jacksworth born?"
  - "what instrument does Taylor Swiftwater play"
  - "What is the capital of New Gabon?"
  - "How do I boil an egg?"
  - "Who invented the telephone?"
  - "where did I leave my keys?"
  - "What's the fastest land animal?"
  - "Where was my grandmother born?"
  - "what's 17 times 23"
  - "Which planet is the largest?"
  - "What's the chemical symbol for gold?"
  - "what is the tallest mountain on Earth?"
  - "how many ounces in a pound"
  - "what's a good name for a cat?"
  - "Who won the 2018 World Cup?"
  - "why is the sky blue?"
  - "how many bones are in the human body?"
  - "How do vaccines work?"
