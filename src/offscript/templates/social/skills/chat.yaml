# The topic graph. Each name under `dialogues` is a file of skills/chat/.
kind: topics
opening: "I'm Wren, and I like a good chat. Say hello, or name anything that's on your mind."
quick_replies: [Hello, Films, Music, Tell me a fun fact]
serious: [news]  # The only sub-dialogues that may run for a grave subject, such as a war.
topics:
  welcome: {role: welcome, dialogues: [welcome, welcome_back]}
  recommendation:
    role: recommendation
    dialogues: [suggest_plainly, suggest_curiously, suggest_temptingly, suggest_idly, suggest_formally]
  anything: {role: generic, dialogues: [fun_fact, shower_thought, news]}

  # Plain topics. Their examples teach the bot to hear when one is brought up.
  films:
    words: [film, movie, cinema]
    dialogues: [film_favourite, film_genre, film_where]
    examples:
      - I went to the cinema last night
      - let's talk about films
      - seen any good movies lately
      - I'm a bit of a film buff
      - I love horror films
      - we had a movie night on Friday
      - what should I watch tonight
      - the sequel was worse than the original
      - I cried at the ending of that film
      - who do you think will win the Oscar
      - I watch a lot of old black and white movies
      - that trailer looks amazing
      - I can't stand superhero movies
      - the acting was brilliant
      - I've been watching loads on Netflix
      - animated films aren't just for kids
      - do you know much about Hollywood
      - I'd like to be a film director
      - the special effects were incredible
      - I prefer subtitles to dubbing
      - we're going to the pictures later
      - I fell asleep halfway through the movie
      - romcoms are my guilty pleasure
      - I saw a great documentary
      - why do they keep making remakes
      - she's my favourite actress

  music:
    words: [music, song, band, concert, album, singer]
    dialogues: [music_favourite, music_instrument, music_live]
    examples:
      - I've been listening to a lot of jazz
      - let's talk about music
      - I'm going to a gig tonight
      - I play the guitar
      - I've got a song stuck in my head
      - their new album is fantastic
      - I collect vinyl records
      - heard any good songs lately
      - I sing in a choir
      - I'm learning the piano
      - I love classical music
      - we went to a music festival
      - I can't work without my headphones on
      - hip hop is all I listen to
      - I made a new playlist
      - eighties pop was the best
      - my band is rehearsing later
      - the lyrics are beautiful
      - I'm really into heavy metal
      - we did karaoke last night
      - I've got tickets for the opera
      - what should I listen to
      - I used to play the drums
      - that singer has an amazing voice
      - I always have the radio on
      - the orchestra was wonderful

  books:
    words: [book, reading, novel, literature, author, poetry]
    dialogues: [book_favourite, book_finishing, book_format]
    examples:
      - I've just finished a great novel
      - let's talk about books
      - read anything good lately
      - I'm a bit of a bookworm
      - I went to the library today
      - my book club meets on Thursday
      - I love crime fiction
      - what should I read next
      - I stayed up all night reading
      - I've got a huge pile of unread books
      - I mostly listen to audiobooks
      - the book was better than the film
      - I'm trying to write a novel
      - I like poetry
      - I could spend hours in a bookshop
      - I'm on the last chapter
      - fantasy novels are my thing
      - I only read non-fiction
      - she's my favourite author
      - I read on my Kindle in bed
      - I want to read more of the classics
      - I'm reading a biography
      - I read to my kids every night
      - I couldn't put it down
      - I love comics and graphic novels
      - my shelves are full of paperbacks

  travel:
    words: [travel, travelling, traveling, holiday, vacation, trip]
    dialogues: [travel_favourite, travel_style, travel_packing]
    examples:
      - I've just got back from holiday
      - let's talk about travelling
      - I'm planning a trip
      - I'd love to see the world
      - we're flying out on Saturday
      - where should I go this summer
      - I went backpacking after university
      - I need a vacation
      - I love long train journeys
      - I hate airports
      - we stayed in a lovely hotel
      - I've never been abroad
      - I'm packing my suitcase
      - we did a road trip along the coast
      - I've been to twenty countries
      - I need to renew my passport
      - we're going camping next week
      - I love exploring new cities
      - I've got terrible jet lag
      - my parents are on a cruise
      - we spent a week at the beach
      - I like travelling alone
      - what's a good place for a weekend away
      - we did lots of sightseeing
      - I want to live in another country
      - I've booked my flights

  food:
    words: [food, cooking, baking, recipe, meal, eating]
    dialogues: [food_favourite, food_cooking, food_pineapple]
    examples:
      - I made a curry last night
      - let's talk about food
      - I love cooking
      - what should I have for dinner
      - I'm starving
      - we went to a great restaurant
      - I've been baking bread
      - I tried a new recipe
      - I could eat pizza every day
      - I'm a vegetarian
      - I've got a sweet tooth
      - I can't handle spicy food
      - breakfast is the best meal of the day
      - I'm a terrible cook
      - we're getting a takeaway
      - I had sushi for lunch
      - my grandmother made the best soup
      - I can't live without cheese
      - I baked a chocolate cake
      - I'm a bit of a foodie
      - we're having a barbecue
      - I burnt the toast again
      - I need my morning coffee
      - nothing beats a Sunday roast
      - I'm a fussy eater
      - that pasta was delicious

  animals:
    words: [animal, pet, wildlife, creature]
    dialogues: [animal_favourite, animal_pets, animal_talking]
    examples:
      - I love animals
      - let's talk about pets
      - we went to the zoo
      - I took the dog for a walk
      - my cat is asleep on my lap
      - we're getting a puppy
      - I saw a fox in the garden
      - I go birdwatching
      - I watched a wildlife programme
      - I'd love to go on safari
      - I'm scared of spiders
      - I ride horses
      - I had to take her to the vet
      - we keep chickens
      - I volunteer at an animal shelter
      - kittens are so cute
      - sea creatures fascinate me
      - there's a squirrel on the bird feeder
      - I had a hamster as a child
      - I worry about endangered species
      - we saw dolphins from the boat
      - I grew up on a farm with sheep
      - which animal is the cleverest
      - I have a tank of tropical fish
      - we adopted a rescue dog
      - reptiles are underrated

  sport:
    words: [sport, football, soccer, tennis, cricket, rugby, exercise]
    dialogues: [sport_favourite, sport_active, sport_olympics]
    examples:
      - did you see the match last night
      - let's talk about sport
      - my team won
      - I play football on Sundays
      - I'm training for a marathon
      - I've just been to the gym
      - we lost on penalties
      - I love watching the Olympics
      - I play tennis twice a week
      - the referee was terrible
      - I go swimming every morning
      - who will win the World Cup
      - I follow Formula 1
      - I've got a season ticket
      - I went for a run
      - I'm a big basketball fan
      - the cricket was rained off
      - I've taken up golf
      - what a goal that was
      - I coach a kids' team
      - I used to play rugby
      - I cycle every weekend
      - we're top of the league
      - I'm trying to get fit
      - I've started rock climbing
      - I was hopeless at PE

  space:
    words: [space, astronomy, planet, universe, galaxy, astronaut]
    dialogues: [space_favourite, space_trip, space_aliens]
    examples:
      - I'm fascinated by space
      - let's talk about the universe
      - I was looking at the stars last night
      - I wanted to be an astronaut
      - I watched a rocket launch
      - black holes blow my mind
      - I've got a telescope
      - will people ever live on other planets
      - the moon is so bright tonight
      - I saw a shooting star
      - I love astronomy
      - I wonder if aliens exist
      - I follow everything NASA does
      - we went to the planetarium
      - I saw the space station go over
      - the universe is unimaginably big
      - did you see the eclipse
      - I've been reading about the Big Bang
      - I'd love to see the Milky Way
      - I can name a few constellations
      - the moon landings were amazing
      - my son is learning about the solar system
      - those pictures of galaxies are stunning
      - there's a meteor shower this week
      - imagine floating in zero gravity
      - I go stargazing

  games:
    words: [game, gaming, video game, board game, puzzle, chess]
    dialogues: [game_favourite, game_losing, game_riddle]
    examples:
      - I've been playing video games all day
      - let's talk about games
      - we had a board game night
      - I'm a gamer
      - I play chess online
      - I've just got a new console
      - I can't beat the final boss
      - I do the crossword every day
      - we play cards after dinner
      - my kids are obsessed with Minecraft
      - I play Dungeons and Dragons
      - Monopoly always ends in a row
      - I love jigsaw puzzles
      - I'm stuck on this level
      - played any good games lately
      - I grew up with Nintendo
      - I built a gaming PC
      - I got Wordle in two
      - I lost at Scrabble again
      - we did an escape room
      - I like strategy games
      - I play on my PlayStation most evenings
      - I miss old arcade games
      - we play poker on Fridays
      - I'm hooked on sudoku
      - I play online with my friends

  # Nodes for whatever the user names, by its type in the knowledge graph.
  film:
    types: [film, movie, animated film, feature film, animated feature film, short film, silent film, anime film]
    parents: [films]
    dialogues: [film_seen, film_director]
  book:
    types: [book, novel, literary work, written work, novella, novel series, book series]
    parents: [books]
    dialogues: [book_read]
  band:
    types: [band, musical group, rock band, pop group, musical ensemble, musical duo, boy band, girl group]
    parents: [music]
    dialogues: [band_fan, band_members]
  country:
    types: [country, sovereign state, island country, island nation, constituent country of the United Kingdom]
    parents: [travel]
    dialogues: [country_visited, country_capital]
  city:
    types: [city, big city, capital city, capital, town, megacity, metropolis, port city, city in the United States]
    parents: [travel]
    dialogues: [city_visited]
  animal:
    types: [animal, mammal, bird, fish, reptile, insect, domesticated animal, dog breed, cat breed]
    parents: [animals]
    dialogues: [animal_met]
  planet:
    types: [planet, dwarf planet, inner planet, outer planet, terrestrial planet, gas giant, ice giant,
            inner planet of the Solar System]
    parents: [space]
    dialogues: [planet_visit]
  person:
    types: [human, person]
    dialogues: [person_known, person_question]
  director:
    types: [human, person]
    when: entity.reverse.director
    parents: [person, films]
    dialogues: [director_films]
  writer:
    types: [human, person]
    when: entity.reverse.author
    parents: [person, books]
    dialogues: [writer_books]
  musician:
    types: [human, person]
    when: entity.instrument or entity.reverse.performer
    parents: [person, music]
    dialogues: [musician_listening]
