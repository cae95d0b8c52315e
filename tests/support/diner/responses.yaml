responses:
  utter_greet: Welcome <b>in</b>!
  utter_hungry:
    text: Hungry?
    buttons: [{label: Very, say: /affirm}, {label: Not now, say: /deny}]
  utter_photo: {image: "https://diner.example/room.png"}
  utter_extras: {custom: {kind: map}, attachment: menu.pdf}
  utter_good: Good.
  utter_special: Today we have {{ special }}, and {{ stock }} of the rest.
  utter_more: Anything else?
  utter_no_dish: That is not on the menu.
  utter_booked: "Booked: {{ dish }}, {{ party_size }}, {{ seat }}, {{ deposit }}."
