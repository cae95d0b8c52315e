version: "3.1"
intents:
  - greet
  - bye
  - thanks
  - affirm
  - deny
  - inform
  - hire_bike
  - flat_tyre
  - ask_identity
  - ask_why
  - stop
  - faq
  - show_map
entities: [bike, station, count, first-name]
slots:
  bike:
    type: text
    mappings:
      - {type: from_entity, entity: bike}
  num_bikes:
    type: text
    mappings:
      - {type: from_entity, entity: count}
  pickup:
    type: text
    mappings:
      - {type: from_entity, entity: station, role: from}
      - type: from_entity
        entity: station
        conditions: [{active_loop: hire_form, requested_slot: pickup}]
  dropoff:
    type: text
    mappings:
      - {type: from_entity, entity: station, role: to}
  helmet:
    type: bool
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [{active_loop: hire_form, requested_slot: helmet}]
      - type: from_intent
        intent: deny
        value: false
        conditions: [{active_loop: hire_form, requested_slot: helmet}]
  first-name:
    type: text
    mappings:
      - {type: from_entity, entity: first-name}
      - type: from_text
        conditions: [{active_loop: hire_form, requested_slot: first-name}]
forms:
  hire_form:
    ignored_intents: [ask_identity]
    required_slots: [bike, num_bikes, pickup, dropoff, helmet, first-name]
responses:
  utter_greet:
    - text: Welcome to the bike shed.
  utter_greet_again:
    - text: Welcome back, {first-name}.
  utter_bye:
    - text: Ride safely.
  utter_thanks:
    - text: Glad to help.
  utter_identity:
    - text: I am a program.
  utter_patch:
    - text: "Here is how to patch it:"
      image: https://example.org/patch.png
  utter_did_it_hold:
    - text: Does the patch hold?
      buttons:
        - {title: It holds, payload: /affirm}
        - {title: Still flat, payload: /deny}
  utter_good:
    - text: Off you go, then.
  utter_bring_it:
    - text: Bring it to the shed.
  utter_map:
    - custom: {map: {centre: "{pickup}", zoom: 14}}
  utter_ask_bike:
    - text: What kind of bike would you like?
      buttons:
        - {title: Tandem, payload: '/inform{{"bike": "tandem"}}'}
        - {title: Electric, payload: '/inform{"bike": "electric"}'}
  utter_ask_num_bikes:
    - text: How many bikes?
  utter_ask_pickup:
    - text: Where will you pick up?
  utter_ask_hire_form_dropoff:
    - text: Where will you drop off?
  utter_ask_helmet:
    - text: Do you need helmets?
  utter_ask_first-name:
    - text: What is your first name?
  utter_why:
    - text: So that we have enough in stock.
      condition: [{type: slot, name: requested_slot, value: num_bikes}]
    - text: It goes on the booking.
  utter_ask_go_on:
    - text: Shall we go on with the hire?
  utter_stopped:
    - text: No hire, then.
  utter_booked:
    - text: "Booked for {first-name}: {num_bikes} {bike}, {pickup} to {dropoff}, helmets {helmet}."
  utter_faq/hours:
    - text: We open at eight.
  utter_faq/prices:
    - text: It is ten a day.
  utter_default:
    - text: I only know about bikes.
session_config:
  session_expiration_time: 60
