# The investment adviser of Jullien and Marty, "Plan Revision in Person-Machine Dialogue".
# This is only the straight path: every detour from it is the engine's. After an edit, run `offscript check`.
kind: plan
title: your investment plan
examples:
  - I want to invest some money
  - Help me plan my savings
  - I need investment advice
  - What should I do with my money?
  - I'd like to buy a house in a few years
  - I'm saving up for a car
  - I have 10,000 dollars to invest
  - Let's make a new investment plan
strategy: follow  # or `lead`: "we'll come to that, but first…"
currency: USD

opening: What would you like to invest for?
intro: >-
  I'll help you divide your money between four parts: an emergency fund for surprises, a cash need for a planned
  purchase{% if cash_need.purpose %} such as your {{ cash_need.purpose }}{% endif %}, a fixed-term investment and a
  long-term investment.
explain: An investment plan divides your money between an emergency fund, a cash need, a fixed term and the long term.

steps:
  total:
    type: money
    min: 1
    words: [investment, capital]
    after: [invest, i have, i have got]
    ask: How much do you want to invest?
    explain: The total is all the money that the plan divides between its parts.
    why: Every other part has to fit within it.

  emergency:
    optional: true
    label: emergency fund
    words: [emergencies, rainy day, rainy day fund, safety net, cushion, buffer, reserve]
    explain: An emergency fund is money set aside for expenses you cannot foresee.
    why: Without one, a surprise can force you to sell an investment at a bad time.
    steps:
      amount:
        type: money
        ask: How much should go into an emergency fund?
      delay:
        type: duration
        words: [notice, access, withdrawal, waiting time]
        after: [within]
        ask: What delay can you accept for the emergency fund?
        explain: By delay I mean how soon you need to have your money back when an emergency comes.
        why: The longer you can wait for it, the more the fund can earn.

  cash_need:
    optional: true
    words: [purchase, car, vehicle, house, home, wedding, holiday, vacation, trip, boat, tuition, college]
    ask: Will you need a certain sum at a certain date, say for a car or a house?
    explain: A cash need is a sum that you know you will need at a certain date.
    why: Money that is needed at a known date should not be put at risk.
    steps:
      purpose:  # Never asked. Once the user has named it, it names this part: "let's talk about my kayak".
        hidden: true
        after: [buy, buying, purchase, purchasing, afford, pay for, save for, saving for, save up for, saving up for]
      cost:
        type: money
        ask: How much do you think your {{ purpose or "purchase" }} will cost?
      when:
        type: duration
        label: time until the purchase
        words: [date, timing, timeframe, time frame]
        max: 60 years
        ask: When will you need the money?
        ask_volunteered: And you plan to need it in {{ when }}?
        explain: I mean how long it is until you have to pay, such as two years.
        why: The longer the money can grow, the less you have to put aside today.
      deposit:
        type: money
        label: deposit for the cash need
        words: [money-market fund, money market]
        # The present value at 9.9% a year, compounded yearly.
        compute: round_up(cost / 1.099 ** when.years, 100)
        say: >-
          Set aside {{ deposit }} in a money-market fund at 9.9% a year, and it grows to {{ cost }} in {{ when }}.
        explain: The deposit is what you put aside today, in a low-risk money-market fund, to have the sum on time.
    summary: "Cash need: {{ deposit }} now, to have {{ cost }}{% if purpose %} for your {{ purpose }}{% endif %} in {{ when }}"

  fixed_term:
    optional: true
    label: fixed-term investment
    words: [term deposit, fixed deposit, bond]
    ask: Do you want a fixed-term investment?
    explain: A fixed-term investment is locked away for a set period, and earns more in return.
    steps:
      amount:
        type: money
        ask: How much do you want to put into the fixed-term investment?

  long_term:
    optional: true
    label: long-term investment
    words: [long run, long haul, retirement, growth]
    explain: A long-term investment has no end date. It can aim at capital growth or at a regular income.
    steps:
      amount:
        type: money
        propose: total - emergency.amount - cash_need.deposit - fixed_term.amount
        ask_proposed: That leaves {{ value }} for your long-term investment. Is that okay?
        ask: How much do you want to put into the long-term investment?

  unallocated:
    type: money
    hidden: true
    compute: total - emergency.amount - cash_need.deposit - fixed_term.amount - long_term.amount

constraints:
  - emergency.amount + cash_need.deposit + fixed_term.amount + long_term.amount <= total

done: |
  Here is your plan for {{ total }}:
  {%- if emergency %}
  - Keep {{ emergency.amount }} in a savings account that pays out {{ "within " ~ emergency.delay if emergency.delay.total_seconds else "at once" }}.
  {%- endif %}{% if cash_need %}
  - Put {{ cash_need.deposit }} in a money-market fund at 9.9% a year, to have {{ cash_need.cost }} in {{ cash_need.when }}.
  {%- endif %}{% if fixed_term %}
  - Put {{ fixed_term.amount }} in a fixed-term deposit.
  {%- endif %}{% if long_term %}
  - Invest {{ long_term.amount }} for the long term.
  {%- endif %}{% if unallocated %}
  - That leaves {{ unallocated }} unallocated.
  {%- endif %}
  This is a demo with an invented rate, not financial advice. You can still change any part.
