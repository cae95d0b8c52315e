replies:
  - {to: [do you like dogs, are you fond of dogs], say: Dogs are splendid., ask: "Do you have a pet?"}
  - {to: [which food do you cook, what do you cook], say: I have no kitchen.}
  - {to: [how old are you], say: Quite new.}
