# Every policy and contact detail here is invented for the demo. Replace them with your own.
# `ask` holds some ways to put one question. `answer` is given word for word.
questions:
  - ask:
      - How much is shipping?
      - Is delivery free?
      - What do you charge for postage?
      - Do I have to pay extra for delivery?
      - What are the shipping costs?
    answer: Shipping costs 4.95 EUR, and is free for orders of 200 EUR or more.

  - ask:
      - How long does delivery take?
      - When will it arrive?
      - How soon can I get it?
      - How long will it take?
      - Do you offer next-day or express delivery?
      - How many days does shipping take?
      - When will you dispatch my order?
    answer: We dispatch within one working day, and delivery takes two to four more. There is no express service.

  - ask:
      - Where do you ship to?
      - Do you deliver abroad?
      - Which countries do you deliver to?
      - Do you offer international shipping?
      - Can you ship to my country?
      - Do you deliver?
    answer: We deliver to every country of the European Union, and nowhere else.

  - ask:
      - How do I track my order?
      - Will I get a tracking number?
      - Can I follow my parcel online?
      - Where do I find the tracking link?
    answer: We email you a tracking link as soon as your parcel leaves us.

  - ask:
      - Can I return it?
      - What is your return policy?
      - How do I send something back?
      - How many days do I have to return an item?
      - Can I exchange it if I change my mind?
      - What if I don't like it?
      - Are returns free?
      - Do you accept returns?
    answer: You can return or exchange anything within 30 days, in its original box. We pay the return postage.

  - ask:
      - How do I get a refund?
      - When will I get my money back?
      - How long does a refund take?
      - What is your refund policy?
      - Do you offer a money-back guarantee?
    answer: We refund you the way you paid, within five working days of receiving your return.

  - ask:
      - What if it arrives damaged?
      - My order arrived broken
      - The parcel was damaged in transit
      - What should I do if I receive a faulty item?
    answer: If anything arrives damaged or faulty, email us a photo within 14 days and we will replace it for free.

  - ask:
      - Is there a warranty?
      - How long is the guarantee?
      - What does the warranty cover?
      - Does it come with a warranty?
      - Will you repair it if it stops working?
    answer: Everything has a two-year warranty. It covers the repair of faults, but not accidental damage.

  - ask:
      - How can I pay?
      - Which payment methods do you accept?
      - Can I pay by card?
      - Do you take PayPal?
      - Do you accept Visa or other credit cards?
      - Can I pay cash on delivery?
      - Can I pay in instalments?
    answer: You can pay by credit or debit card, PayPal or bank transfer. We offer no instalments or cash on delivery.

  - ask:
      - What are your opening hours?
      - When do you close?
      - What time do you open?
      - Are you open at the weekend?
      - Is the shop open today?
    answer: We are open from 9:00 to 18:00, Monday to Friday, and closed on Saturday and Sunday.

  - ask:
      - How can I contact you?
      - What is your email address?
      - Is there a number I can call?
      - What are your contact details?
      - How do I reach customer service?
      - How do I get in touch?
    answer: Write to help@shop.example and we will reply within one working day. We have no telephone line.

  - ask:
      - Where is your shop?
      - Can I collect my order in store?
      - Do you have a physical store?
      - Can I pick it up myself?
      - Where are you located?
      - What is your address?
      - Do you offer click and collect?
    answer: Our shop is at 1 Example Street, Sampletown. You can collect your order there during opening hours.

  - ask:
      - What do you do with my personal data?
      - Do you share my details with anyone?
      - What is your privacy policy?
      - Is my information safe with you?
      - How do I have my data deleted?
    answer: We use your details only to handle your order, never sell them, and delete them if you ask us to.
