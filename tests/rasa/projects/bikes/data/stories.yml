version: "3.1"
stories:
  - story: a stranger
    steps:
      - intent: greet
      - action: utter_greet
  - story: a regular
    steps:
      - slot_was_set:
          - first-name: Ada
      - intent: greet
      - action: utter_greet_again
  - story: a flat tyre
    steps:
      - intent: flat_tyre
      - action: utter_patch
      - action: utter_did_it_hold
      - checkpoint: patched
  - story: it holds
    steps:
      - checkpoint: patched
      - or:
          - intent: affirm
          - intent: thanks
      - action: utter_good
  - story: it does not
    steps:
      - checkpoint: patched
      - intent: deny
      - action: utter_bring_it
      - intent: thanks
      - action: utter_thanks
  - story: second thoughts, then on
    steps:
      - intent: hire_bike
      - action: hire_form
      - active_loop: hire_form
      - intent: stop
      - action: utter_ask_go_on
      - intent: affirm
      - action: hire_form
      - active_loop: null
      - action: utter_booked
  - story: second thoughts, and out
    steps:
      - intent: hire_bike
      - action: hire_form
      - active_loop: hire_form
      - intent: stop
      - action: utter_ask_go_on
      - intent: deny
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_stopped
