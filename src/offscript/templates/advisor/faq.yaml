# Side questions. `ask` holds some ways to put one, and `answer` is given word for word.
questions:
  - ask:
      - What is the interest rate?
      - What's the rate?
      - What return will I get?
      - How much interest does it earn?
      - Where does the 9.9% come from?
    answer: For a cash need I assume 9.9% a year, compounded yearly. The rate is invented, and I quote none for the other parts.

  - ask:
      - Is it risky?
      - Is my money safe?
      - Can I lose money?
      - Is the return guaranteed?
      - Is the 9.9% guaranteed?
    answer: No investment is free of risk. I only divide your money between the parts, and recommend no products.

  - ask:
      - What are your fees?
      - Do you charge for this?
      - Is this advice free?
      - Is this real financial advice?
    answer: This is a free demo, and no financial advice.
