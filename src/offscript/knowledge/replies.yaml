# What is said of the facts in `knowledge/`. A bot replaces any of these under `replies:` in bot.yaml.

knowledge.list: "{% if more %}{{ names | join(', ') }} and {{ '{:,}'.format(more) }} more{% else %}{{ names | all }}{% endif %}"
# A relation whose label is a noun, asked forward and backward; then one whose label is a predicate.
knowledge.value: >-
  {% if ' of ' in label %}{{ subject | sentence }}'{{ 's' if (subject | string)[-1] != 's' }} {{ label }}{% else %}The {{ label }} of {{ subject }}{% endif %}
  {{ 'are' if many else 'is' }} {{ values.rstrip('.') }}.
knowledge.role: "{{ subject | sentence }} is {{ label | the if only else label | a }} of {{ values.rstrip('.') }}."
knowledge.fact: "{{ subject | sentence }} {{ predicate }} {{ object.rstrip('.') }}."
knowledge.flag: "{{ subject | sentence }}, {{ label }}: {{ value }}."
knowledge.count: "I know of {{ '{:,}'.format(count) }}."
knowledge.yes: "Yes."
knowledge.unconfirmed: "Not that I know of."
# What something is.
knowledge.kind: "{{ name | sentence }} is {{ 'an' if kind[:1] | lower in 'aeio' else 'a' }} {{ kind }}."
knowledge.is: "{{ name | sentence }} is {{ text }}."
knowledge.text: "{% if name %}{{ name | sentence }}: {% endif %}{{ text }}."
