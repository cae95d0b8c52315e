kind: topics
topics:
  welcome: {role: welcome, dialogues: [welcome]}
  suggestions: {role: recommendation, dialogues: [suggest]}
  anything: {role: generic, dialogues: [fact, thought]}
  films:
    words: [movie, cinema]
    examples: [I went to the cinema, I love horror movies, we watched a comedy, that actor is great, I saw a good film,
               the sequel was better, I like thrillers, Hollywood remakes everything]
    dialogues: [favourite_film]
  music:
    words: [song]
    examples: [I like pop music, I play the guitar, we went to a concert, that band is great, I listen to jazz,
               her new album is out, I love singing, rock is my thing]
    dialogues: [genre]
  food:
    examples: [I like pizza, I cooked pasta, we went to a restaurant, I am hungry, I love spicy curry,
               baking bread is fun, dinner was delicious, I eat a lot of fruit]
    dialogues: [cooking]
  film: {types: [film], parents: [films], dialogues: [seen]}
  person: {types: [person], dialogues: [known]}
  director: {types: [person], when: entity.reverse.director, parents: [person, films], dialogues: [directed]}
