# Predicates that say what a thing is called and what it is, and so are no ordinary facts. Each is known by the end of
# its IRI made readable, so that rdfs:label, schema:name, foaf:name and a CSV's own "name" need no entry each.
# In each list, the earlier is preferred.
roles:
  name: [label, pref label, name, full name, display name]
  alias: [alt label, alternate name, alternative name, hidden label, alias, aka, also known as, also called, synonym]
  description: [description, comment, definition, abstract, summary]
  type: [type, p31, instance of, is a, is an, a, isa, kind]
  supertype: [sub class of, subclass of, p279, kind of, type of]
  # Said of the vocabulary, or of the file.
  machinery: [first, rest, same as, equivalent class, equivalent property, sub property of, inverse of, disjoint with,
              is defined by, imports, version info, on property, direct claim, in scheme, domain includes, range includes]
# These are machinery only in the W3C's own namespaces: an aircraft has a range too.
w3c_machinery: [domain, range, see also]
# Facts whose values are further names.
also_names: [title, nick, nickname, short name, common name, scientific name, latin name, botanical name, acronym]
# A relation with one of these words has web addresses for values, which are shown as they are.
addresses: [homepage, website, url, page, link, image, photo, logo, depiction, mbox, email, phone]
# What the columns of a table of triples may be headed.
headers:
  - [subject, s, head, source, entity, from, subj, item, name]
  - [relation, predicate, p, property, relationship, rel, attribute, edge, verb, pred]
  - [object, o, tail, target, value, to, obj]
