kind: plan
title: your table
intent: book
start: false
validate: validate_table_form
confirm: false
recheck: false
steps:
  dish: {entity: dish, ask: "Which dish?"}
  party_size: {type: number, ask: "How many of you?"}
  seat: {prompt: action_ask_seat}
  deposit: {hidden: true, ask: "Who pays the deposit?"}
do: utter_booked
