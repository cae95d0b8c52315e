kind: graph
begin: ask
states:
  ask:
    ask: Do you travel light, or pack for every emergency?
    mine: I own nothing and go nowhere, so I'm either the best packer there is or disqualified.
    next: [light, heavy, late, averse, other]
  light:
    examples: [light, I travel light, hand luggage only, just a backpack, as little as possible]
    say: Sailing past the baggage carousel must be one of life's purer pleasures.
  heavy:
    examples: [I pack everything, for every emergency, I always overpack, far too much, two big suitcases]
    say: Somebody has to have the plasters.
    ask: Do any of the clothes you pack come home unworn?
    mine: I have no clothes, so my record is spotless.
    next: [unworn, worn, some]
  unworn:
    examples: ["yes", most of it, half of it, always, the running gear]
    say: Well, it's nice for clothes to see the world.
  worn:
    examples: ["no", I use it all, never, I wear everything, not a thing]
    say: Then that isn't overpacking. That's logistics.
  some:
    anything: true
    examples: [sometimes, a little, I don't check, maybe, I'd rather not say, I don't know, ok]
    say: What happens in the suitcase can stay in the suitcase.
  late:
    examples: [I pack at the last minute, I always forget something, I throw things in on the day, I hate packing,
               the night before]
    say: The world's toothbrush sellers depend on people like you.
  averse:
    patterns: [hate|dislike travel|travelling|traveling|holidays|vacations,
               not like|enjoy|stand|into travel|travelling|traveling|holidays|vacations,
               not really like|enjoy|stand|into travel|travelling|traveling|holidays|vacations, not|never travel,
               not really travel, not|never go on holiday|holidays|vacation]
    say: That does solve the packing. We'll stay put and talk of something else.
    topic: another
  other:
    anything: true
    examples: [somewhere in between, it depends on the trip, someone else packs, I don't know]
    say: "No suitcase has ever been exactly the right size. {{ mine }}"
