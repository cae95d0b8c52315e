kind: graph
begin: ask
states:
  ask:
    ask: Do you travel light, or pack for every emergency?
    next: [light, heavy, late, other]
  light:
    examples: [light, I travel light, hand luggage only, just a backpack, as little as possible]
    say: Sailing past the baggage carousel must be one of life's purer pleasures.
  heavy:
    examples: [I pack everything, for every emergency, I always overpack, far too much, two big suitcases]
    say: Somebody has to have the plasters.
    ask: Do any of the clothes you pack come home unworn?
    next: [unworn, worn, some]
  unworn:
    examples: ["yes", most of it, half of it, always, the running gear]
    say: Well, it's nice for clothes to see the world.
  worn:
    examples: ["no", I use it all, never, I wear everything, not a thing]
    say: Then that isn't overpacking. That's logistics.
  some:
    anything: true
    examples: [sometimes, a little, I don't check, maybe, I'd rather not say]
    say: What happens in the suitcase can stay in the suitcase.
  late:
    examples: [I pack at the last minute, I always forget something, I throw things in on the day, I hate packing,
               the night before]
    say: The world's toothbrush sellers depend on people like you.
  other:
    anything: true
    examples: [somewhere in between, it depends on the trip, I don't travel, someone else packs, I don't know]
    say: I own nothing and go nowhere, so I'm either the best packer there is or disqualified.
