# A model-written sub-dialogue. Under `development` and `test`, each state has other wordings of its examples,
# which were written before any network was trained on it.
states:
  cinema:
    examples: [let's talk about films, I want to chat about movies, can we discuss cinema]
    next: [seen, not_seen]
    development: [how about a chat about films, movies are my thing, "talk movies with me"]
    test: [I feel like talking about cinema, tell me something about films, shall we chat about the movies]
  recommend:
    examples: [recommend me a film, what should I watch, suggest something for tonight]
    next: [funny, scary, romantic, factual]
    development: [give me a movie tip, I need something to watch, any good film you can suggest]
    test: [pick a movie for me, which film do you recommend, help me find something to watch tonight]
  price:
    examples: [how much is a ticket, what does the cinema cost, ticket prices]
    development: [are tickets expensive, what do I pay for a seat, how much to get in]
    test: [what is the price of admission, how much do two tickets cost, is the cinema cheap]
  seen:
    examples: [I saw one last night, I watched a film this week, "yes, I went on Friday"]
    next: [loved, hated, middling]
    development: [I watched one yesterday, we saw something at the weekend, I just finished a movie]
    test: [I caught one on Sunday, we watched a film two days ago, I saw a new one recently]
  not_seen:
    examples: [I have not seen any lately, it has been ages, I never have time for films]
    next: [busy, bored]
    development: [I haven't watched anything in months, it's been a long time, I rarely watch movies]
    test: [haven't seen a film this year, I hardly ever go, it has been forever since I saw one]
  loved:
    examples: [I loved it, it was brilliant, the best film I have seen in years]
    next: [acting, story, music, looks]
    development: [it was fantastic, I really enjoyed it, what a great movie, absolutely wonderful film]
    test: [it was amazing, I liked it a lot, one of the finest films ever, I adored it]
  hated:
    examples: [I hated it, it was boring, a waste of two hours]
    next: [acting, story, music, looks]
    development: [it was terrible, the worst film I have seen in years, I didn't like it, what an awful movie]
    test: [it was dreadful, I really disliked it, one of the worst films ever, I did not enjoy it at all]
  middling:
    examples: [it was so-so, neither good nor bad, average I suppose]
    development: [it was mediocre, nothing special, some good bits and some bad]
    test: [it was just average, so so really, not great but not awful]
  acting:
    examples: [the acting, because of the actors, the lead's performance]
    next: [home, theatre]
    development: [mostly the cast, the way she played the part, it was the main actress]
    test: [the performances, the actor who played the villain, I'd say the casting]
  story:
    examples: [the story, because of the plot, the twist at the end]
    next: [home, theatre]
    development: [mostly the script, the way it ended, it was the storyline]
    test: [the writing, how the plot unfolded, I'd say the ending]
  music:
    examples: [the music, because of the soundtrack, the songs]
    next: [home, theatre]
    development: [mostly the score, the theme tune, it was the singing]
    test: [the background music, the song over the credits, I'd say the orchestra]
  looks:
    examples: [the special effects, because of the camera work, the way it looked]
    next: [home, theatre]
    development: [mostly the visuals, the cgi, it was the photography]
    test: [the cinematography, the explosions and effects, I'd say the scenery]
  home:
    examples: [at home, on my sofa, I streamed it]
    development: [on netflix, in my living room, on my laptop in bed]
    test: [on the tv at my place, from the couch, I rented it online]
  theatre:
    examples: [at the cinema, on the big screen, we went to the multiplex]
    development: [in a movie theater, at the imax, at our local cinema]
    test: [in the theatre, we went out to the movies, at a little cinema downtown]
  busy:
    examples: [I work too much, there is no time, the kids keep me busy]
    development: [my job takes all my evenings, I am always so busy, too much studying to do]
    test: [my schedule is packed, I have a baby to look after, I work late every day]
  bored:
    examples: [nothing good comes out, films bore me, they are all sequels]
    development: [movies are dull these days, it's all remakes, nothing interests me]
    test: [new films are rubbish, I get bored watching them, it is the same superhero stuff every time]
  funny:
    examples: [a comedy, something funny, make me laugh]
    development: [something light and silly, I want a good laugh, a funny movie]
    test: [something hilarious, I like comedies, a film with lots of jokes]
  scary:
    examples: [a horror film, something scary, frighten me]
    development: [something creepy, I want a good scare, a ghost story]
    test: [something terrifying, I like horror, a film with zombies]
  romantic:
    examples: [a love story, something romantic, one for a date]
    development: [something about falling in love, I want a romance, a film for me and my girlfriend]
    test: [something for date night, I like romances, a film about a couple]
  factual:
    examples: [a documentary, something true, I want to learn something]
    development: [something educational, based on real events, a nature film]
    test: [something factual, I like documentaries, a film about real history]
