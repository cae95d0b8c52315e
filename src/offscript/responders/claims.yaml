# Model-written phrases of replies, in English and Hinglish. language/wordings.py explains the notation.

classes:
  done: >-
    set created added scheduled saved booked reserved ordered placed cancelled canceled deleted removed cleared changed moved updated
    rescheduled postponed snoozed skipped paused stopped sent emailed forwarded shipped dispatched delivered refunded charged paid processed
    confirmed submitted registered issued applied arranged completed activated deactivated escalated transferred noted made put turned
    passed reported raised filed logged called contacted fixed reset approved
  do: >-
    set create add schedule save book reserve order place cancel delete remove clear change move update reschedule postpone snooze skip
    pause stop send email text forward ship dispatch deliver refund charge process confirm submit register issue apply arrange remind
    wake ring call notify alert ping escalate transfer connect make put turn pass contact fix reset take
  doing: >-
    setting creating adding scheduling booking ordering placing cancelling canceling deleting removing changing moving updating sending
    shipping refunding processing transferring connecting
  just: just now already also successfully all gone ahead and definitely surely go sure to be gladly certainly

claim: >-
  i|we have? <just>* <done>, i|we will <just>* <do>, i|we am|are <just>* <doing>, i|we am|are going to <do>, let me <just>* <do>,
  has|have <just>* been <just>* <done>, is|are|was|were <just>* <done> .|for|to|at|on|up|and|off|now|successfully,
  is|are being <done>, will be <done>|reminded|notified|woken, you will get|receive|hear,
  is|are on its|their|the way, ^ all|ok|okay|sure|it|that? is? done .|and, ^ <done> ., ^ all set, you are all set, consider it done,
  ^ your? _? reminder|alarm|timer|order|booking|refund|appointment <done>,
  kar|laga|hata|bana|badal|bhej|mita diya|diye|di|dunga|dungi|denge|raha|rahi, ho gaya|gayi|gaye|jayega|jayegi,
  dila|utha|jaga dunga|dungi|denge, dilaunga|dilaungi|dilayenge

# These only offer or explain.
offer: >-
  shall|should|can|could|may i|we <do>|<done>, can|could|may only? be <done>, and i|we will <just>* <do>, if|once|when|until|whether _* is|are|was|has been? <done>

unhelpful: >-
  can not, cannot|unable, not able|possible|supported|available, i|we do not know|understand|offer|support|have|provide,
  i am afraid, i am? sorry, ^ sorry, unfortunately, can only, only help|handle|do, beyond|outside my|what,
  nahi|nahin _* sakta|sakti|sakte|paunga|paungi|pata, maaf, sirf
