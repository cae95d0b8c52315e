# English that entity linking needs.

# The encoder's vocabulary has no capitals, so a word counts as a name if it lies nearer to the first list than the second.
name examples: >-
  john tom maria james ahmed olga pedro susan kevin yuki hassan emma luca nina victor helen raj johnson garcia muller nguyen rossi
  patel murphy cohen schmidt tanaka watson einstein mozart picasso churchill elvis shakespeare darwin caesar porto valencia
  nairobi manila quebec alaska nevada bavaria tuscany brussels antwerp adelaide auckland kent brighton dubai jakarta china iraq
  korea estonia congo tibet sahara danube thames portuguese irish thai mexican viking nasa fifa unesco toyota nokia disney
  sony harvard yale zeus hamlet gotham beatles
word examples: >-
  table window river forest bread coffee winter morning danger silence dream shadow storm fire stone garden mirror engine
  doctor soldier teacher thief king tiger spider horse bees roses apples knives clouds hunger panic justice freedom memory
  journey revenge escape arrival gravity accident wedding holiday castle bridge island jungle desert planet robot demon
  wizard pirate frozen broken hidden wicked lovely brave quick golden empty ancient jump scream whisper drive punch running
  sleeping piano dance poetry tennis cancer fever lawyer butter cotton diamond hammer ladder prophecy nightmare illusion
  really maybe often cheap battery screen order price biologist songwriter reporter designer scientist manager plumber
  violinist senator bishop saxophone violin judo malaria geology ballet lavender basil sushi yoga

# What may stand before a name without making another name of it.
titles: >-
  mr mrs ms miss dr doctor prof professor sir dame lord lady president senator governor mayor minister chancellor general
  captain director actor actress singer author writer painter artist coach ceo founder
# What belongs to the surname that follows.
particles: van von der den de del della da di du la le al el bin
# What makes another place of the name that follows.
qualifiers: new north south east west upper lower little great saint st san port fort lake mount

# The last word of a type's name, by what it makes of its members.
categories:
  person: >-
    human person people man woman boy girl child individual character employee staff colleague manager engineer intern
    contractor member student teacher professor researcher scientist physicist chemist biologist mathematician astronomer
    inventor explorer philosopher historian artist painter sculptor architect designer photographer curator author writer poet
    novelist playwright journalist director producer actor actress singer musician composer guitarist drummer pianist rapper
    dancer comedian athlete player footballer coach politician president king queen emperor monarch leader doctor nurse
    lawyer chef astronaut founder entrepreneur developer customer user hero god goddess deity
  place: >-
    place location city town village municipality settlement borough district county province state region territory country
    nation republic kingdom empire continent island capital metropolis area neighborhood neighbourhood suburb commune comune
    prefecture canton seat park garden cemetery building site office campus room gallery hall wing floor museum library
    station airport port stadium venue theatre theater church temple castle palace mountain river lake sea ocean desert
    forest valley planet moon habitat address restaurant hotel warehouse factory
  group: >-
    organization organisation company business corporation enterprise firm label publisher studio agency institution
    university college school academy institute conservatory department division team club band group duo trio ensemble
    orchestra party union association society alliance committee council foundation charity airline bank network family
    people museum gallery office

# Words of a description, or values of a `gender` relation, that tell 'he' from 'she'.
genders:
  female: female woman girl actress queen princess empress goddess duchess she her daughter wife mother sister businesswoman
  male: male man boy king prince emperor duke he his son husband father brother businessman
gender relations: [gender, sex, sex or gender]

pronouns:
  male: he him his himself
  female: she her hers herself
  thing: it its itself
  several: they them their theirs
  place: there
possessives: his her its their
pointers: that this the those these
# 'That movie' may mean a film.
kinds alike: [film movie picture flick, city town, country nation, band group, book novel, person human guy man woman,
              company firm business corporation, university college school, painting picture, artwork work piece]
# 'That' stands for a thing after one of these, unless a noun follows it.
before a bare pointer: is was did does has in of about by from to for with at on directed wrote made
# 'There' is no place beside one of these.
beside an empty there: is are was were be been hi hello hey will
# 'It' is nothing in these.
empty it: [time is it, day is it, date is it, year is it, it raining, it is raining, it rain, it rains, it snowing,
           it is snowing, it snow, it going, it sunny, it is sunny, it cold, it is cold, it hot, it is hot, it late, it is late,
           it possible, it is possible, it true, it is true, it ok, it okay, it is ok, it is okay, it is fine, it is time,
           it is me, it is been, it seems, it depends, it does not matter, it matter, it take to, got it, get it, forget it,
           that is it, damn it, stop it, take it easy, makes it]
# After a turn that one of these answered, 'it' is the product, the order or whatever else that turn spoke of.
tasks: [catalog, plan, reminders, faq]
# After one of these, 'it' is what that turn named, even if the graph lacks it.
asides: [backstory]
# What one of these named was an answer, and no chance remark.
answerers: [knowledge, entity]
