kind: graph
states:
  greet: {intent: greet, do: [utter_greet, utter_photo, utter_hungry, utter_extras]}
  photo: {intent: photo, do: utter_photo}
  affirm: {intent: affirm, do: utter_good}
  stock: {intent: stock, do: action_stock}
  special: {intent: special, do: action_special}
  tell: {intent: tell, do: action_tell}
  play: {intent: play, do: [action_play, utter_good]}
  gone: {intent: gone, do: action_gone}
