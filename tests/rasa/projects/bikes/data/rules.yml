version: "3.1"
rules:
  - rule: farewell
    steps: [{intent: bye}, {action: utter_bye}]
  - rule: identity
    steps: [{intent: ask_identity}, {action: utter_identity}]
  - rule: questions
    steps: [{intent: faq}, {action: utter_faq}]
  - rule: map
    steps: [{intent: show_map}, {action: utter_map}]
  - rule: begin the hire
    steps:
      - intent: hire_bike
      - action: hire_form
      - active_loop: hire_form
  - rule: finish the hire
    condition:
      - active_loop: hire_form
    steps:
      - action: hire_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
  - rule: explain a question
    condition:
      - active_loop: hire_form
    steps:
      - intent: ask_why
      - action: utter_why
      - action: hire_form
      - active_loop: hire_form
