# Model-written phrases of replies, in English and Hinglish. language/wordings.py explains the notation.

classes:
  done: >-
    set created added scheduled saved booked reserved ordered placed cancelled canceled deleted removed cleared changed moved updated
    rescheduled postponed snoozed skipped paused stopped sent emailed forwarded shipped dispatched delivered refunded charged paid processed
    confirmed submitted registered issued applied arranged completed activated deactivated escalated transferred noted made put turned
    reset taken took given gave told written wrote spoken spoke bought shut cut frozen froze withdrawn
  do: >-
    set create add schedule save book reserve order place cancel delete remove clear change move update reschedule postpone snooze skip
    pause stop send email text forward ship dispatch deliver refund charge process confirm submit register issue apply arrange remind
    wake ring call notify alert ping escalate transfer connect make put turn pass contact fix reset take
  doing: >-
    setting creating adding scheduling booking ordering placing cancelling canceling deleting removing changing moving updating sending
    shipping refunding processing transferring connecting
  theirs: order orders payment refund account parcel package delivery item phone card booking ticket request subscription reminder alarm money
  just: just now already also successfully all gone ahead and definitely surely go sure to be gladly certainly

claim: >-
  i|we have? <just>* <done>, i|we will _, i|we am|are <just>* <doing>, i|we am|are going to _, let me <just>* <do>,
  has|have <just>* been <just>* <done>, is|are|was|were <just>* <done> .|for|to|at|on|up|and|off|now|successfully,
  is|are being <done>, will be <done>|reminded|notified|woken, you will get|receive|hear,
  your _? <theirs> is|are|was|were|has|have|went|will|ships|arrives|comes|leaves, i|we have? got your,
  is|are on its|their|the way, ^ all|ok|okay|sure|it|that? is? done .|and, ^ <done> ., ^ all set, you are all set, consider it done,
  ^ your? _? reminder|alarm|timer|order|booking|refund|appointment <done>,
  kar|laga|hata|bana|badal|bhej|mita diya|diye|di|dunga|dungi|denge|raha|rahi, ho gaya|gayi|gaye|jayega|jayegi,
  dila|utha|jaga dunga|dungi|denge, dilaunga|dilaungi|dilayenge

# So is one of these, if its last word is any verb's regular past form.
before a past form: i|we have? <just>* _, has|have <just>* been <just>* _, is|are being _

# These only offer or explain.
offer: >-
  i|we will not|need|try|never, i|we will be happy|glad|here, i|we will do my|our best, i|we missed|misunderstood|wanted|hoped|liked|loved|enjoyed|wondered,
  shall|should|can|could|may i|we <do>|<done>, can|could|may only? be <done>, and i|we will _, if|once|when|until|whether _* is|are|was|has been? <done>

unhelpful: >-
  can not, cannot|unable, not able|possible|supported|available, i|we do not know|understand|offer|support|have|provide,
  i am afraid, i am? sorry, ^ sorry, unfortunately, can only, only help|handle|do, beyond|outside my|what,
  nahi|nahin _* sakta|sakti|sakte|paunga|paungi|pata, maaf, sirf
