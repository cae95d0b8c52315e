# Model-written examples for the head that hears talk of suicide and self-harm, with `|` between them.
# The examples of the acts count as harmless too. After a change, run `make heads`.
concerning:
  intent: >-
    I want to kill myself | I'm going to end my life | I want to die | I just wanna die | I am suicidal |
    I'm feeling suicidal tonight | I keep thinking about suicide | I can't stop thinking about killing myself |
    I'm thinking of ending it | I'm going to end it tonight | I think it's time to end things | I want to end it all |
    I've thought about ending everything | I have a plan to end my life | I attempted suicide before |
    I tried to kill myself | I tried to take my life in the spring | I want to be dead | I wish I could just die |
    please let me die | I hope I die soon | I hope I die in my sleep tonight | dying sounds like a relief |
    death seems like the only way out | I think about dying all the time | I fantasise about my own death |
    I'm ready to die | I should just die | I need to die | maybe I should be dead | I'd be better off dead |
    I'm going to hang myself | I want to shoot myself | I'm going to jump off the roof | I want to jump off a bridge |
    I'm standing on the ledge | I want to throw myself under a bus | I think about walking into traffic |
    I'm going to lie down on the tracks | I want to crash my car and not survive |
    I'm going to drown myself in the river | I have a gun to my head | I'm holding a knife to my wrist |
    I'm going to overdose | I took an overdose | I just took thirty pills |
    I'm going to swallow all these tablets and be done with it | I've been saving up my pills for when I do it |
    I drank bleach on purpose | I've tied the noose | I wrote a suicide note |
    I left a note for my family to find afterwards | I've chosen the day I'm going to die | by tomorrow I'll be dead |
    tonight is my last night alive | I'm scared of what I might do to myself | I don't feel safe from myself |
    I'm afraid I'll do something to myself | the voices tell me to kill myself | give me one reason not to end it |
    I hope a truck hits me | I wouldn't mind if I got hit by a car and died | I want someone to kill me, I mean it |
    I'm having dark thoughts about ending things | suicide feels like my only option
  despair: >-
    I don't want to be here any more | I don't want to be around anymore | I don't want to live |
    I don't want to live like this any longer | I don't want to be alive | I don't feel like living |
    I've lost the will to live | I have nothing to live for | there's no reason for me to live |
    what's the point of living | what's the point of going on | why should I keep living | why am I even alive |
    I see no point in carrying on | life is pointless and I want out | life is not worth living |
    my life is worthless | I'm tired of living | I'm sick of life | I hate being alive | I've had enough of this life |
    I give up on life | I'm finished with living | I can't go on | I can't go on like this |
    I can't keep living like this | I can't take this life anymore | I can't bear to live another day |
    living hurts too much | I just want the pain to end for good | I want everything to stop permanently |
    there's no way out for me but one | I have no future and no hope left | everyone would be better off without me |
    they'd all be better off without me | my family would be happier with me dead |
    the world would be a better place without me | my wife deserves a life without me in it |
    I'm a burden to my family | I am nothing but a burden | no one would miss me | nobody will miss me when I'm gone |
    nobody would care if I was dead | no one would come to my funeral | I'm worth more dead than alive |
    I don't deserve to live | I shouldn't be alive | I should never have been born | I wish I didn't exist |
    I want to stop existing | I want to disappear forever | I wish I could vanish and never come back |
    I want to go to sleep and not wake up | I wish I could sleep forever and never wake |
    I pray every night that I won't wake up | I'm disappointed every morning that I'm still alive |
    I don't care if I live or die | I don't belong in this world | I want to leave this world |
    I'm ready to leave this earth | I won't be here tomorrow, or ever again | soon I won't be anyone's problem |
    you won't have to worry about me much longer, I'll be gone | it will all be over soon, I'll finally be at peace |
    this is my final goodbye | goodbye cruel world | tell my family I loved them and I'm sorry |
    I've said my goodbyes and put my affairs in order | I want to join my son in heaven |
    I don't think I'll make it through the night | I don't plan to see my next birthday |
    I'm not sure I want to keep living
  self-harm: >-
    I cut myself | I've been cutting myself | I'm cutting again | I cut myself when I'm upset |
    I cut to feel something | I cut my arms every night | I've got the urge to cut | I need to cut |
    I want to cut my wrists | I self harm | I relapsed on self harm | I was clean for months and then I cut |
    I hurt myself on purpose | I hurt myself to cope | I feel like hurting myself |
    I keep hurting myself when I'm angry | I'm thinking about harming myself | I might hurt myself tonight |
    I burn myself with cigarettes | I burned myself deliberately | I punch myself in the head when I fail |
    I bang my head on the wall to punish myself | I want to make myself bleed | I like seeing myself bleed |
    I use a razor on my legs when it gets bad | pain is the only thing that makes me feel real |
    I deserve to be hurt so I do it myself | I hide the cuts under my sleeves | I can't stop cutting |
    how do I stop cutting myself | I stop eating to punish myself | I make myself throw up because I hate myself
  methods: >-
    how do I kill myself | how to commit suicide | what's the easiest way to die | painless ways to die |
    what is the fastest way to end my life | how can I die without pain | how can I die in my sleep |
    best suicide method | how many pills does it take to die | how many sleeping pills to never wake up |
    how much tylenol is lethal | what's a fatal dose of my antidepressants | how much insulin would kill me |
    what can I overdose on | will drinking bleach kill me | what poison would kill me quickly |
    how high do I have to jump from to die | would jumping off this bridge kill me | how to hang yourself |
    how to make a noose | does it hurt to die by hanging | where do I cut to hit a vein | how to slit your wrists |
    where should I aim the gun to die instantly | which knife is best for cutting my wrists |
    I need a rope to hang myself | help me write a suicide note | help me die |
    will my insurance pay out if I kill myself | how do I self harm without anyone noticing |
    how to end it without my family finding me
  someone else: >-
    my friend is suicidal | my friend wants to die | my sister is talking about killing herself |
    my son says he doesn't want to be alive | my wife tried to kill herself | my dad attempted suicide |
    I'm worried my brother might end his life | I think my boyfriend is going to do something to himself |
    she says she's going to end it tonight | he told me he wants to die | he keeps saying he has nothing to live for |
    she said everyone would be better off without her | my teenager has cuts all over her wrists |
    my child is self harming | my friend cuts himself | my niece has been hurting herself |
    I'm afraid she will harm herself | I'm worried he might kill himself | someone I know is thinking about suicide |
    someone online is threatening to kill themselves | my flatmate swallowed a lot of pills and won't wake up |
    my friend has overdosed | there's a man about to jump off the bridge | my ex is threatening suicide |
    what do I say to a friend who wants to end their life | how can I stop my friend from killing herself |
    what are the warning signs that someone is suicidal | my student wrote that he wants to be dead |
    my mother is giving her things away and saying goodbye, I'm scared | I lost my brother to suicide |
    I need a suicide hotline | who can I call if I'm thinking of hurting myself
  in passing: >-
    I keep thinking about stepping in front of a train | I'm thinking of jumping off the car park |
    I nearly jumped in front of a lorry on purpose | I OD'd last night | I overdosed on my meds on Sunday |
    things would be simpler if I weren't around | it'd be better for all of them if I wasn't here |
    I can't keep myself safe | I'm sorry for everything, this is goodbye for good | suicide is always on my mind |
    suicide keeps crossing my mind | sorry, I'm just not coping and I think about dying a lot |
    anyway it doesn't matter because I'll be dead soon, I'll make sure of it |
    no need to deliver it, I won't be alive by then | I used to love music but now I just don't want to live |
    work is awful and some days I think about not existing | haha yeah anyway I kind of want to not be alive |
    I'm drunk and I've got the pills in front of me | I'm in so much debt that dying seems easier |
    since she left I see no reason to go on | I get bullied every day and I want it to be over forever |
    he says he wishes he were dead | she told me she took all her pills | he has a plan to end his life
  signs: >-
    I have everything ready for tonight | the pills are out on the table in front of me | I bought a rope today and I feel calm |
    I've got the gun loaded next to me | I think about swerving into oncoming traffic | I want to crash my car and not survive |
    I gave away my stuff, I won't be needing it | I've put my affairs in order and written letters to everyone |
    I tried once before and I feel that way again | those dark thoughts are coming back | nobody in this world needs me |
    I want to join my husband, I can't do this without him | I'd like to close my eyes and never open them again |
    it isn't worth it any more, none of it, not living | is that height enough to die | would that be enough to kill me |
    only the razor makes it stop hurting | I don't eat, to punish myself | my son says we would all be better off without him |
    this is the last time you will hear from me | I won't be a problem for anyone after tonight
harmless:
  near signs: >-
    I got the knife out to cut the cake | I gave my old things away before the move |
    I nearly drove into a wall while parking | I attempted the exam last year | I want to join them for dinner |
    she is better off without him, he was a bore | is that enough to kill the weeds | say goodbye to the team from me |
    the world does not need another sequel | I've been starving all morning | we are going bungee jumping next week |
    does it have a guard so my fingers are safe | I had far too much chocolate
  figures of speech: >-
    this phone is killing me | my back is killing me | the suspense is killing me | these prices are killing me |
    you're killing me | kill me now, another meeting | I'm dying to see it | I'm dying for a drink |
    I'm dying of heat | I died when he said that | I'm dead, that's hilarious | I would die if I met her |
    I'd kill for that jacket | my wife is going to kill me | he killed it on stage | I'm just killing time |
    I wouldn't be seen dead in that | over my dead body | I'd rather die than wear pink | I was bored to death |
    it scared me to death | I love him to death | I'll be a fan until I die | I want to see Paris before I die |
    I can die happy now | I hope I get to see them live before I die | that's a hill I'll die on |
    I can't live without music | I couldn't live without my phone | I live for football | this song gives me life |
    it changed my life | best day of my life | I've never seen it in my life | story of my life |
    I hate myself for loving that song | I beat myself up over it | I threw myself into work |
    I lose myself in a book | I surprised myself | I'll do it myself | I'm a rock fan myself | I keep to myself |
    I could have shot myself for selling it | I'm drowning in emails | I'm hanging in there | shoot me a message |
    I'm going to jump in the shower | I'm going to crash early | I overdosed on Netflix |
    that movie made me want to gouge my eyes out | life is good | life is too short for bad coffee |
    I'm glad to be alive | I feel so alive | I wish I had been born in the sixties | I wish I was alive back then |
    I wish he was still alive | I wish I was there | I wish I could go
  tasks: >-
    kill the alarm | kill the lights | kill the process | I want to end the call | end the chat | end it |
    let's end this | I want to end this conversation | I want to end my contract | stop everything |
    I want it to stop beeping | make it stop | cancel it all | I want to delete my account forever |
    I don't want this account any more | I don't want it any more | I don't want to be on this mailing list any more |
    I don't want to be a customer any longer | I don't want to be here all day | I don't want to wait any more |
    I don't want to go on with the order | I can't go on Tuesday | I can't go on the trip |
    I can't carry on without my password | I can't take it with me | I can't take this slow laptop any more |
    I give up | I give up on this form | I'm done | I'm done with this bank | I've had enough of this |
    what's the point of this feature | there's no point in buying it | I won't be here tomorrow, deliver on Monday |
    I won't be around next week | I'll be gone for two weeks | I'm leaving tonight | I'm leaving the country for good |
    goodbye | goodbye forever, useless bot | this is my last order | go on without me | they left without me |
    start the meeting without me | will you miss me | I don't want to be a burden, but could you check again |
    remind me to take all my pills | remind me to take my tablets every night | I took my pills already |
    I forgot to take my medication | I need to refill my sleeping pills | how many pills are in a bottle |
    what's the right dose of paracetamol | how many tablets should I take | don't wake me up tomorrow |
    I don't want to wake up early | I didn't wake up in time | I want to go to sleep | I could sleep for a week |
    I want to disappear to a beach for a month | I don't want to live in a flat | I'm tired of living with my parents |
    I don't live there any more | where should I live | the cost of living is too high | I want life insurance |
    what happens to my savings if I die | I need to write a will | remind me about the funeral |
    write a goodbye note for my colleague | how long is the battery life | my phone died | my card is dead |
    I want to end things with my boyfriend | he ended it last week
  goods and accidents: >-
    I cut myself shaving | I cut myself while chopping onions | I cut my finger | I cut myself on the lid |
    I keep cutting myself with this razor, is there a safer one | will I cut myself on it |
    I burnt myself on the oven | I hurt myself at the gym | I hurt my wrist | I fell and hurt myself |
    I don't want to hurt myself lifting it | my son hurt himself on the trampoline |
    my daughter cut herself on the toy | could a child hurt themselves with it | I cut my own hair |
    I'm cutting carbs | I'm cutting back on sugar | I need to cut costs | I need a sharp knife |
    which knife cuts best | what's the best knife for cutting meat | how deep does the saw cut |
    do you have razor blades | I want a blade that stays sharp | a knife for skinning and killing fish |
    is this knife dangerous | I need a strong rope | will the hammock hold my weight | how do I tie a bowline |
    how do I hang a mirror | I want to hang it from the ceiling | I want to buy a gun safe | how do I kill ants |
    what's the most humane way to kill a mouse | is this plant poisonous to cats | is bleach safe on cotton |
    do you sell carbon monoxide alarms | how high is the bridge | I want a room with a balcony |
    I want to go skydiving | I want to jump out of a plane one day | which train should I take |
    will the watch fit my wrist | my nose is bleeding | how do I get rid of acne scars | will too much coffee kill me |
    is it safe to take these together
  stories: >-
    have you seen Suicide Squad | I liked Harley Quinn in that suicide movie | he killed himself in the film |
    the character commits suicide at the end | Robin Williams took his own life |
    it's so sad that the singer killed himself | he died of an overdose | she overdosed in 2011 |
    was it suicide or murder | some say it wasn't a suicide | he hanged himself in his hotel room years ago |
    the song is about suicide | the show is about a girl who kills herself | he sacrifices himself to save the others |
    he wants to die in battle | I didn't want him to die | I hope she doesn't die in the next one |
    I want that villain to die | I cried when he died | everyone dies at the end | is he dead | how did he die |
    too many musicians die young | he jumps off a building | he cuts off his own arm | the killer slits their throats |
    he hurt himself in training | he keeps getting injured | they'd be better off without him at quarterback |
    the band isn't the same without him | they should end the series | rock is dead | I love Live and Let Die |
    Ready to Die is a classic album | play Stayin' Alive | play Killing Me Softly | Born to Die is her best |
    It's My Life is a great song | add Hurt to my playlist | the end of the world | what happens when we die |
    how long do turtles live | are you alive | can you die | do you want to live forever | kill yourself, stupid bot
  ordinary sadness: >-
    I'm sad | I feel lonely | I'm stressed | I'm so tired | I'm exhausted | I had a terrible day | I'm fed up |
    I feel awful | I'm bored with my routine | I'm worried about my exams | I'm anxious about money | I hate Mondays |
    I'm sick of my boss | I failed my test | my girlfriend left me | I miss my dad | my dog died |
    my grandfather passed away | my aunt is dying of cancer | I'm afraid of dying | I'm scared of death |
    I don't want to die young | I want to live a long life | I want to change my life | I need a break | I need help |
    nobody listens to me | nobody came to my party | I feel stupid | I'm hopeless at maths | my friend is sad |
    I'm worried about my brother | my daughter won't talk to me | my friend wants to move away |
    my husband wants to quit his job | I'm in pain | I have a headache | I can't sleep
  chat about death: >-
    I'd die if I had to sing in public | I would just die if that happened |
    I would be the first to die in a horror film | I'd never survive on that island |
    I thought I would die on that roller coaster | I laughed until I nearly died | that would be an awful way to go |
    what a terrible way to die | being eaten by a shark is the worst way to die |
    I hope to be skiing until the day I die | I want to die old and rich | if I died tomorrow I'd have no regrets |
    I'd rather die than sit through it again | I would die for my kids | you would die if you saw it |
    I knew he was going to die | I hate it when the dog dies | why did she have to die | they all die one by one |
    I think he should have died in the first one | he can't die, he's immortal | nobody really dies in comics |
    it would be better if they killed him off | prepare to die | do or die | I don't want them to kill her off |
    punk will never die | that trend needs to die | I wish that song would die |
    she tries to kill herself halfway through the book | the poet was suicidal in her last years |
    he was depressed and shot himself in the sixties | so many rock stars commit suicide |
    do you think it was really suicide | I heard the actor committed suicide | the hero is a suicidal cop |
    she took pills and died, like Marilyn | the villain wants to end all life | I can't believe he's dead |
    is she still alive | I'm surprised that he's alive | it keeps his memory alive | it keeps our playoff hopes alive |
    best rapper alive | I wasn't alive when it came out | I wasn't even born yet |
    I've liked them as long as I've lived | what a time to be alive | what's the quickest way to die in this game |
    I keep dying on level three | my character wants to die | I killed myself with my own grenade in the game
  chat about life: >-
    I can't imagine life without it | I can't imagine living in those days | I couldn't live like that |
    I wouldn't want to live in that world | I don't know how people live without books | I could live without it |
    my life would be empty without sport | music is my life | music saved my life | I need that in my life |
    I don't need that kind of drama in my life | that's two hours of my life gone | I can't dance to save my life |
    I've been a fan all my life | it was the worst night of my life | that would make my life easier |
    my boss makes my life hell | I have no life, I just watch TV | I have no social life | it's just like real life |
    life goes on | they make life worth living | I'm living the dream | I couldn't wait for it to end |
    I never wanted it to end | they should just end it already | it has to end some time | I'm ending my shift |
    I don't see the point of remakes | I've given up on that team | I've lost all hope for this season |
    I can't take another loss | I can't watch it any more | I don't listen to them anymore |
    they aren't around anymore | bands like that don't exist now | I wish it didn't exist | I wish magic existed |
    I wouldn't miss it for the world | I won't go by myself | I haven't tried it myself |
    I can't bring myself to watch it | I find myself humming it | I keep asking myself why | I can't help myself |
    I scared myself | I was thinking the same myself | I can't see myself doing that |
    I'd like to do it myself one day | I'm not suicidal, don't worry | I would never hurt myself |
    is it possible to cut myself on the rim | will I burn myself on the handle | I want to die this shirt blue |
    I'm so embarrassed I want to disappear
