# Run these with `offscript test`.
now: 2027-03-10T15:00
tests:
  - name: The detours of the paper's dialogue lead to its figures
    turns:
      - say: I want to buy a car in two years
        asking: total
        slots: {cash_need.when: P2Y}
      - $20,000
      - say: Can we talk about the car first?
        asking: cash_need.cost
      - say: Say $9,000
        text: in 2 years?
      - say: "Yes"
        text: Let's return to the emergency fund
        slots: {cash_need.deposit: 7500}
      - $5,000
      - say: I don't understand what the delay is
        text: how soon you need to have your money back
        asking: emergency.delay
      - 2 days
      - say: "No"
        text: That leaves $7,500
      - say: I wanted $10,000 there
        text: ["at most $7,500", "lower the emergency fund to $2,500"]
        slots: {long_term.amount: null}
      - say: What if I put $2,500 in the emergency fund?
        text: To sum up
        slots: {emergency.amount: 2500, long_term.amount: 10000, fixed_term.amount: null}
      - say: That's fine
        text: Here is your plan
        asking: null

  - name: The remainder follows a change to the solved plan
    turns:
      - I want to invest 10,000 dollars
      - No emergency fund
      - "no"
      - yes, 3000
      - "yes"
      - "yes"
      - say: Make the fixed term 4000
        slots: {fixed_term.amount: 4000, long_term.amount: 6000}
