# What tells "i'm kim" from "i'm cold" when there is no capital to go by. A classifier learns from these to judge any word.
name: >-
  james mary john patricia robert jennifer michael linda david susan joe karen tom nancy chris lisa dan betty matt sandra tony ashley
  steve emily paul donna andy michelle josh carol kevin amanda brian melissa george laura tim amy ron angela jason anna jeff emma ryan
  nicole jacob helen gary rachel nick maria eric heather jon ruth larry julie scott olivia ben joyce sam kelly greg lauren alex megan
  pat hannah jack sara jerry alice tyler judy aaron sophia jose grace adam amber henry rose zach jane pete kate kyle chloe ethan zoe
  noah mia liam ella max ivy leo holly bob daisy bill ruby mark jo ed liz al sue ali fatima omar aisha ahmed layla hassan priya raj
  anita amit deepa wei li chen mei yuki kenji hana min carlos sofia luis lucia diego elena marco giulia pierre marie hans greta ivan
  olga piotr lars ingrid sean niamh kofi amara smith jones taylor wilson patel khan garcia nguyen murphy cohen singh
word: >-
  tired hungry thirsty bored busy fine good great okay sad happy angry sick ill cold hot freezing boiling late early ready done lost
  confused sorry sure unsure new old young back home here away out off up down in alone single married retired pregnant broke rich
  poor drunk awake asleep sleepy curious interested excited nervous scared worried stressed lonely shy serious right wrong human real
  vegan vegetarian english french german american irish indian catholic jewish tall short fat working eating cooking walking driving
  waiting looking thinking kidding joking leaving going coming reading watching studying shopping trying learning dying sweating raining
  snowing sunny windy dark quiet noisy funny silly stupid boring annoying awful terrible lovely nice cool weird easy hard fun private
  secret complicated expensive cheap slow fast nothing nobody someone whatever maybe never always really very just still lunch dinner
  tea coffee pizza music football films books work school time monday friday morning tonight summer christmas dog cat phone door
  nurse teacher student doctor mum dad lol haha omg brb wow ugh oops hmm yay meh damn hello thanks help stop wait why what
