# Questions about a graph of facts, written by a language model that had not seen the answerer.
relations:
  P106:
    forward: ["What is {}'s occupation?", "what did {} work as?", "what jobs has {} had", "list the occupations of {}"]
    backward: ["Do you know anyone who makes a living as a {}?", "who has worked as a {}", "people with the job {}"]
    check: ["Did {head} ever work as a {tail}?"]
    follow_up: ["What did {he} do for work?", "and {his} occupation?"]
  P530:
    forward: ["who has {} established relations with?", "I'd like to know which nations {} keeps formal relations with", "What countries does {} exchange ambassadors with?", "List {}'s diplomatic partners."]
    backward: ["Name the nations that maintain official relations with {}", "which countries have diplomatic relations with {}?"]
    check: ["Are there diplomatic ties between {head} and {tail}?"]
    follow_up: ["who does it have diplomatic relations with?"]
  P136:
    forward: ["what kind of genre is {} considered", "{} genres", "which genres does {} fall under", "Could you tell me what genre {} belongs to?"]
    backward: ["List everything in the {} genre", "what counts as {}", "give me some examples of {}"]
    check: ["is {head} considered {tail}?"]
    follow_up: ["What style is that?", "and the genre?"]
  P161:
    forward: ["Can you list the cast members of {}?", "I just watched {}, who were the actors?", "cast of {}", "Who starred in {}?"]
    backward: ["What would I have seen {} in?", "show me films featuring {}", "what has {} acted in"]
    check: ["Does {tail} appear in the cast of {head}?"]
    follow_up: ["who starred in it", "and the cast?"]
  P27:
    forward: ["What country is {} a citizen of?", "which country is {} from", "what passport does {} hold?", "{} citizenship"]
    backward: ["which people are nationals of {}", "Name some people with {} citizenship", "list citizens of {}"]
    check: ["is {head} a citizen of {tail}?"]
    follow_up: ["which country is {he} a citizen of", "and {his} citizenship?"]
  P1412:
    forward: ["Do you know what languages {} knows?", "what langauge does {} talk in", "{}'s languages", "languages spoken by {}"]
    backward: ["who is fluent in {}", "which people write or speak in {}", "Name some people who can speak {}."]
    check: ["does {head} speak {tail}?"]
    follow_up: ["which language did {he} use", "what languages does {he} speak?"]
  P69:
    forward: ["Which university did {} graduate from?", "Any idea where {} went to school?", "tell me about {}'s education", "{} alma mater"]
    backward: ["Which people attended {}?", "name some famous graduates of {}", "who went to {}?"]
    check: ["Was {head} a student at {tail}?"]
    follow_up: ["where did {he} study?", "where did {he} go to school"]
  P19:
    forward: ["Tell me the birth place of {}, please.", "Do you happen to know where {} was born?", "what city was {} born in", "whats the hometown of {}"]
    backward: ["name some natives of {}", "Which famous people were born in {}?", "Who comes from {} by birth?"]
    check: ["Is {tail} the birthplace of {head}?"]
    follow_up: ["and {his} birthplace?", "what city was {he} born in"]
  P495:
    forward: ["which country produced {}", "which country did {} come out of", "Could you tell me which nation made {}?", "Where does {} originate from?"]
    backward: ["movies produced by {}", "what originated in {}", "list works whose country of origin is {}"]
    check: ["was {head} made in {tail}?"]
    follow_up: ["And what country does it come from?", "which country made it?"]
  P264:
    forward: ["who releases {}'s music", "Can you tell me who {} had a record deal with?", "What is {}'s record label?", "Which record companies has {} recorded for?"]
    backward: ["Which artists recorded for {}?", "whose records did {} release?", "what acts have had a deal with {}"]
    check: ["is {head} signed to {tail}?"]
    follow_up: ["and {his} record label?", "what label is {he} on?"]
  P840:
    forward: ["quick one: what location is {} set in?", "what is the narrative location of {}", "where does the plot of {} unfold", "where is {} set?"]
    backward: ["Which films take place in {}?", "what has {} as its setting", "I'm visiting {} soon, any movies that take place there?"]
    check: ["Does {head} take place in {tail}?"]
    follow_up: ["where does it take place", "And the setting?"]
  P463:
    forward: ["what groups has {} joined", "Do you know what {} has membership in?", "what is {} a member of?", "List the bodies that {} is a member of."]
    backward: ["Who belongs to {}?", "who's in {}", "list everyone that has joined {}"]
    check: ["is {head} a member of {tail}?"]
    follow_up: ["which organizations does it belong to", "what is it a member of?"]
  P1303:
    forward: ["Tell me what musical instrument {} is known for.", "what instrument does {} play?", "whats {}'s instrument", "{} instruments"]
    backward: ["who can play the {}", "who performs on {}?", "List people whose instrument is {}."]
    check: ["does {head} play {tail}?"]
    follow_up: ["what does {he} play", "and {his} instruments?"]
  P17:
    forward: ["what country is {} in?", "What country does {} belong to?", "in what country would I find {}?", "Which country is {} located in?"]
    backward: ["Name some places in {}.", "list cities and institutions in {}", "what is located in {}?"]
    check: ["Is {head} located in the country {tail}?"]
    follow_up: ["And the country?", "what country is it in?"]
  P551:
    forward: ["do you know what city {} lives in?", "which places has {} called home", "Where has {} lived?", "what is {}'s place of residence"]
    backward: ["who lives in {}?", "who had a home in {}?", "who has resided in {}"]
    check: ["Has {head} ever lived in {tail}?"]
    follow_up: ["where does {he} live?", "and {his} residence?"]
  P140:
    forward: ["tell me the religious affiliation of {}", "Which religion did {} practice?", "what does {} believe in, religiously?", "whats the faith of {}"]
    backward: ["whose faith is {}", "name some followers of {}", "who follows {}?"]
    check: ["is {head}'s religion {tail}?"]
    follow_up: ["And {his} religious beliefs?", "which religion did {he} practise?"]
  P172:
    forward: ["what's the heritage of {}", "what descent is {}", "what is {}'s ethnicity?", "What ethnic group does {} belong to?"]
    backward: ["whose ethnicity is {}", "who belongs to the ethnic group {}?", "list people with {} heritage"]
    check: ["Does {head} belong to the ethnic group {tail}?"]
    follow_up: ["what's {his} ethnicity?", "what ethnic group is {he} from"]
  P737:
    forward: ["who influenced {}?", "Whose work shaped {}?", "Who was {} influenced by?", "who did {} draw inspiration from?"]
    backward: ["Whose work did {} shape?", "who cites {} as an influence", "people inspired by {}"]
    check: ["Did {tail} inspire {head}?"]
    follow_up: ["who was {he} influenced by?", "who influenced {him}?"]
  P509:
    forward: ["how did {} die?", "why did {} die", "What was {}'s cause of death?", "How did {} pass away?"]
    backward: ["who passed away because of {}", "Which people died from {}?", "deaths from {}"]
    check: ["Was {tail} the cause of {head}'s death?"]
    follow_up: ["And {his} cause of death?", "how did {he} die?"]
  P20:
    forward: ["where did {} die?", "where did {} pass away?", "what town did {} die in?", "where was {} at the time of death"]
    backward: ["people who died in {}", "whose place of death is {}"]
    check: ["did {head} die in {tail}?"]
    follow_up: ["in what city did {he} die?", "What was {his} place of death?"]
  P30:
    forward: ["what continent is {} in?", "Geography question: {} lies on which continent?", "on which continent would I find {}", "tell me the continent of {}"]
    backward: ["which countries are in {}?", "Name some nations located in {}.", "list the countries of {}"]
    check: ["does {head} lie in {tail}?"]
    follow_up: ["And the continent?", "what continent is it in?"]
  P102:
    forward: ["what party does {} belong to?", "politically, which party is {} in?", "which party does {} support", "{} party affiliation"]
    backward: ["list politicians of the {}", "Whose political party is {}?", "who is in the {}?"]
    check: ["Was {head} affiliated with the {tail}?"]
    follow_up: ["and {his} political party?", "which party did {he} belong to"]
  P37:
    forward: ["I'm going to {}, what language do they use there?", "what is {}'s national language", "what's spoken in {}?", "{} official languages"]
    backward: ["in which countries is {} spoken", "which countries have {} as an official language?", "Where is {} an official language?"]
    check: ["is {tail} an official language of {head}?"]
    follow_up: ["what's its official language?", "And the official languages?"]
  P57:
    forward: ["Tell me {}'s director.", "whos the filmmaker behind {}", "Do you know who {} was directed by?", "{} director"]
    backward: ["what films has {} directed", "films by director {}", "what did {} direct?"]
    check: ["did {tail} direct {head}?"]
    follow_up: ["who directed it?", "Who's the filmmaker behind it?"]
  P101:
    forward: ["what field did {} work in?", "Which discipline is {} known for?", "what subjects did {} work on?", "What is {}'s field of work?"]
    backward: ["who works in the field of {}?", "who contributed to {}?", "Name some people known for their work in {}."]
    check: ["did {head} work in the field of {tail}?"]
    follow_up: ["what did {he} specialize in", "what field was {he} in?"]
  P108:
    forward: ["who employed {}?", "who did {} work for?", "can you tell me where {} was employed", "{} employers"]
    backward: ["who worked at {}?", "who had a job at {}?", "employees of {}"]
    check: ["did {head} work for {tail}?"]
    follow_up: ["where did {he} work", "And {his} employer?"]
  P26:
    forward: ["Who has {} been married to?", "who is {} married to?", "{} husband or wife", "Who is {}'s spouse?"]
    backward: ["who is married to {}", "who married {}?"]
    check: ["is {head} married to {tail}?"]
    follow_up: ["who is {he} married to?", "who has {he} been married to?"]
  P119:
    forward: ["Where is {}'s grave?", "Where was {} laid to rest?", "what cemetery is {} in", "I'd like to visit the grave of {}, where is it?"]
    backward: ["who was interred at {}", "Whose graves are at {}?", "who is buried in {}?"]
    check: ["Is {head}'s grave at {tail}?"]
    follow_up: ["what's {his} place of burial?", "where's {his} grave"]
  P451:
    forward: ["who was {} in a relationship with", "{} dating history", "who is the unmarried partner of {}", "Who did {} go out with?"]
    backward: ["who dated {}?", "Whose partner was {}?"]
    check: ["did {head} date {tail}?"]
    follow_up: ["who has {he} dated?", "Who was {he} in a relationship with?"]
  P47:
    forward: ["Can you tell me what {} is adjacent to?", "who does {} share borders with", "what does {} border?", "Which countries does {} share a border with?"]
    backward: ["what touches the border of {}", "Which places share a border with {}?", "what borders {}?"]
    check: ["does {head} border {tail}?"]
    follow_up: ["and its neighbours?", "what's next to it"]
  P131:
    forward: ["{} is in what district or state?", "Tell me which jurisdiction {} lies in.", "Which administrative area is {} located in?", "what county or province is {} in"]
    backward: ["what falls under the administration of {}", "list the places inside {}"]
    check: ["Does {head} lie within {tail}?"]
    follow_up: ["which state or county is that in", "where is it located?"]
  P1050:
    forward: ["what illness did {} have?", "what health issues has {} had?", "What was {} sick with?", "what was {} diagnosed with"]
    backward: ["Which people were diagnosed with {}?", "who suffered from {}", "who has {}?"]
    check: ["Was {head} diagnosed with {tail}?"]
    follow_up: ["what did {he} suffer from?", "And {his} medical conditions?"]
  P361:
    forward: ["what is {} part of?", "what bigger entity includes {}", "{} is a part of what", "What does {} form part of?"]
    backward: ["list what's included in {}", "What does {} consist of?", "what does {} comprise"]
    check: ["is {head} part of {tail}?"]
    follow_up: ["what is it part of?"]
  P159:
    forward: ["where is {} based", "where is {} headquartered?", "where does {} have its main office?", "Tell me the headquarters location of {}."]
    backward: ["which companies are headquartered in {}?", "What is based in {}?", "what companies operate out of {}?"]
    check: ["is {head} headquartered in {tail}?"]
    follow_up: ["where are its headquarters", "where's their HQ?"]
  P3373:
    forward: ["tell me who {}'s brothers or sisters are", "{} siblings", "Does {} have any siblings, and who are they?", "what are the names of {}'s sibilings?"]
    backward: ["whose sibling is {}?", "Who has {} as a brother or sister?"]
    check: ["Are {head} and {tail} siblings?"]
    follow_up: ["What siblings does {he} have?", "who's {his} brother or sister"]
  P641:
    forward: ["Which sport is {} associated with?", "{} sport", "what sport did {} play?", "tell me {}'s sport"]
    backward: ["Which people competed in {}?", "Name some {} athletes.", "who played {}?"]
    check: ["Has {head} competed in {tail}?"]
    follow_up: ["Which sports does {he} do?", "what did {he} compete in"]
  P740:
    forward: ["{} location of formation", "what place did {} first get going in", "where was {} formed?", "where did {} start out?"]
    backward: ["who got their start in {}", "What was founded in {}?", "Name some acts or labels established in {}."]
    check: ["was {head} formed in {tail}?"]
    follow_up: ["what city did they get together in?", "where were they formed?"]
  P749:
    forward: ["Which bigger organisation controls {}?", "{} parent organization", "who owns {}?", "Which company is {} owned by?"]
    backward: ["labels owned by {}", "What are the subsidiaries of {}?", "List {}'s divisions."]
    check: ["is {head} owned by {tail}?"]
    follow_up: ["And what is it a subsidiary of?", "who owns it?"]
  P40:
    forward: ["{} kids", "Can you list the children {} had?", "who are {}'s children?", "name the sons and daughters of {}"]
    backward: ["Whose child is {}?", "who is the mother or father of {}", "{} parents"]
    check: ["Is {head} a parent of {tail}?"]
    follow_up: ["who's {his} son or daughter", "What children does {he} have?"]
  P2348:
    forward: ["in what era was {} active", "what time period is {} from?", "what century did {} live in?", "Which historical period was {} part of?"]
    backward: ["Which people belong to the {}?", "figures of the {}"]
    check: ["is {head} from the {tail}?"]
    follow_up: ["which century was {he} active in", "and {his} time period?"]
  P135:
    forward: ["{} movement", "which cultural movement did {} join?", "what artistic or intellectual movement did {} belong to", "What school of thought or art does {} represent?"]
    backward: ["Which figures are associated with {}?", "who belonged to the movement {}", "who was part of the {} movement?"]
    check: ["was {head} part of the {tail} movement?"]
    follow_up: ["What movement is {he} associated with?", "which movement did {he} belong to"]
  P138:
    forward: ["How did {} get its name?", "why is {} called that", "what is {} named after?", "where does the name {} come from"]
    backward: ["things named for {}", "what got its name from {}?", "What was named in honor of {}?"]
    check: ["Does {head} take its name from {tail}?"]
    follow_up: ["who was it named for", "And where does its name come from?"]
  P112:
    forward: ["tell me who established {}", "who was {} founded by", "Who set up {}?", "who founded {}?"]
    backward: ["what is {} the founder of?", "what did {} establish", "what did {} found?"]
    check: ["did {tail} found {head}?"]
    follow_up: ["who set it up?", "And the founder?"]
  P36:
    forward: ["capital of {}", "Where is the seat of government of {}?", "What's {}'s capital city?", "whats the capitol of {}"]
    backward: ["Where does {} serve as the capital?", "what is {} the capital of?", "{} is the capital of what"]
    check: ["is {tail} the capital of {head}?"]
    follow_up: ["and the capital?", "What is the capital city there?"]
unanswerable:
  human: ["what degree does {} have", "who was {}'s favourite teacher at school?", "What is {}'s official website?", "when did {} retire", "When was {}'s funeral?", "who is {}'s best friend?", "what military rank did {} hold", "How many Twitter followers does {} have?", "how tall is {}?", "what's {}'s star sign", "What were {}'s last words?", "{} date of birth", "when did {} move house", "Can you tell me {}'s birthday?", "what time of day was {} born", "Is {} left-handed?", "what was {}'s first paycheck", "what year did {} get married?", "What are {}'s hobbies?", "Who is {}'s cousin?", "why did {} get divorced?", "what's {}'s shoe size", "has {} ever been arrested", "how old is {}", "who is {}'s godfather?"]
  film: ["who composed the music for {}?", "How long is {}?", "when was {} released?", "who was the casting director for {}?", "who distributed {}", "Who designed the costumes for {}?", "who produced {}?", "How does {} end?", "what year did {} come out", "what is {} rated", "what awards did {} win", "What's the tagline of {}?"]
  country: ["Which side of the road do they drive on in {}?", "what's the national anthem of {}", "What's the motto of {}?", "What currency does {} use?", "When did {} become independent?", "what does {} export", "What's the climate like in {}?", "Do I need a visa for {}?", "what is the population of {}?", "how long is the border of {}", "what is the legal drinking age in {}", "what is the official bird of {}?"]
  city: ["best restaurants in {}", "how many people live in {}?", "how large is {} by area", "When is the best time to visit {}?", "what time is it in {}", "what's the weather in {}", "which river runs through {}", "Does {} have a subway?", "what's the crime rate in {}", "What's the postal code for {}?", "when was {} established?", "population density of {}"]
  band: ["Did {} ever have a number one?", "Who manages {}?", "What's the longest song by {}?", "{} discography", "what was {}'s first album", "what is {}'s biggest hit?", "When did {} break up?", "list some songs by {}", "where did {} record their albums?", "Why did {} split up?", "What's the latest single by {}?", "what are fans of {} called"]
  university: ["How many books are in the library of {}?", "what GPA do I need to get into {}", "How large is the campus of {}?", "When is the application deadline for {}?", "what year did {} first admit women?", "what is the tuition at {}", "what are the school colors of {}", "in what year did {} open its doors?", "who is {}'s biggest rival", "Where does {} rank in the world?", "What's the acceptance rate of {}?", "when does the semester start at {}"]
unknown:
  - "What label is The Copper Wrens signed to?"
  - "who owns Nettlefield Audio"
  - "what is the capital of Veldoria?"
  - "Who studied at Thornmere University?"
  - "How did Percival Oakhurst-Lyle die?"
  - "who starred in Midnight at Harrowgate Pier"
  - "What does Harlan Pemberwick do for a living?"
  - "Where is A Winter for Cartographers set?"
  - "what country is Port Ellisande in"
  - "Where was Marisol Quennerby born?"
  - "what language do they speak in Karsovia"
  - "did Renata Skolimar direct The Ninth Ferryman?"
  - "who founded Brindlewick Records?"
  - "who is Greta Thunberg's sister?"
  - "What country is Timbuktu in?"
  - "where is Nintendo headquartered"
  - "Who directed Oppenheimer?"
  - "Who directed Spirited Away?"
  - "how did Srinivasa Ramanujan die"
  - "Where was Olivia Rodrigo born?"
  - "who was in Everything Everywhere All at Once"
  - "who is Julia Robertshaw married to"
  - "who went to Harvard Maritime Polytechnic?"
  - "who directed Forrest Gump Returns?"
  - "Who was in The Matrix Unravelled?"
  - "what's the weather tomorrow"
  - "what does photosynthesis produce"
  - "what is the price of bitcoin today"
  - "How long do elephants live?"
  - "when did the Second World War end"
  - "who painted the Mona Lisa"
  - "What is the meaning of life?"
  - "How do I get a wine stain out of a shirt?"
  - "who discovered penicillin?"
  - "how do I reverse a linked list?"
  - "What is the speed of light?"
  - "Who is my dentist?"
  - "How far away is the Moon?"
  - "what is the boiling point of water?"
  - "What causes earthquakes?"
