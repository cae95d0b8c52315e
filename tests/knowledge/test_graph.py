import csv
import gzip
import io
from random import Random

import pyoxigraph
import pytest
from asking import GRAPHS

from offscript.errors import BotError
from offscript.knowledge import files
from offscript.knowledge.graph import Graph, holds_facts

PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
"""
RDF = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:e="http://example.org/">'


@pytest.fixture
def load(tmp_path):
    def load(contents):
        for name, content in contents.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Graph.load([tmp_path / name for name in contents])

    return load


def named(graph, name):
    return next(entity for entity in graph.entities.values() if entity.name == name)


def told(graph, name, relation, **options):
    return [str(value) for value in named(graph, name).values(relation, **options)]


@pytest.mark.parametrize("name", ["a.nt", "a.nq", "a.trig", "a.n3", "a.rdf", "a.jsonld", "A.TTL", "a.ttl.gz"])
def test_every_format_gives_the_same_facts(load, name):
    form = pyoxigraph.RdfFormat.from_extension(name.lower().split(".")[1])
    content = pyoxigraph.serialize(pyoxigraph.parse(path=GRAPHS / "museum.ttl"), format=form)
    graph = load({name: gzip.compress(content) if name.endswith(".gz") else content})
    assert told(graph, "The Thinker", "creator") == ["Auguste Rodin"]
    assert told(graph, "Vincent van Gogh", "birth date") == ["30 March 1853"]


def test_an_entity_has_names_kinds_and_a_description():
    night = Graph.load([GRAPHS / "museum.ttl"]).entity("http://example.org/museum#starry")
    assert (night.name, night.aliases, night.kinds) == ("The Starry Night", (), ("painting", "artwork"))
    assert night.description.startswith("An oil painting")


def test_a_relation_is_found_by_any_of_its_names_and_in_both_directions():
    museum, films = Graph.load([GRAPHS / "museum.ttl"]), Graph.load([GRAPHS / "films.ttl"])
    assert told(museum, "Irises", "Made_By") == ["Vincent van Gogh"]
    assert told(films, "Steven Spielberg", "director", backward=True) == ["Jaws", "The Terminal"]
    assert told(films, "Jaws", "} DROP ALL #") == []
    assert films.entity("http://www.wikidata.org/entity/P1") is None


def test_nameless_nodes_lists_and_addresses_are_told_as_text(load):
    facts = ':a :site [ :street "High St" ] ; :stops (:New_York 3) ; :homepage <https://example.org/a/b> .'
    graph = load({"a.ttl": PREFIXES + facts})
    assert told(graph, "a", "site") == ["(street: High St)"]
    assert told(graph, "a", "stops") == ["3", "New York"]
    assert told(graph, "a", "homepage") == ["https://example.org/a/b"]


def test_cycles_of_types_and_of_nameless_nodes_end(load):
    facts = ":a a :Cat ; :owns _:x . _:x :owns _:x . :Cat rdfs:subClassOf :Pet . :Pet rdfs:subClassOf :Cat ."
    graph = load({"a.ttl": PREFIXES + facts})
    assert set(named(graph, "a").kinds) == {"cat", "pet"}
    assert told(graph, "a", "owns") == []


def test_a_table_adds_to_what_rdf_has_named(load):
    graph = load({"a.csv": "JAWS,budget,9000000", "b.ttl": PREFIXES + ':q1 rdfs:label "Jaws" .'})
    assert graph.entity("http://example.org/q1").values("budget") == ["9000000"]


@pytest.mark.parametrize(
    "day", ["20/05/1978", "5/2/1978", "20.05.1978", "1978/05/20", "May 20th, 1978", "20-May-1978"]
)
def test_a_date_in_any_spelling_is_a_date_and_is_told_as_written(load, day):
    graph = load({"a.csv": f'Café Müller,<b>premiere</b>\0,"{day}"'})
    assert told(graph, "Café Müller", "premiere") == [day]
    assert set(graph.relations[0].sorts) == {"date"}


def test_a_table_pasted_from_a_chat_loses_its_markdown_and_stray_full_stops(load):
    rows = (
        "Jaws,director,**Spielberg**\nDuel,director.,`Spielberg`\nJaws.,rival,M*A*S*H\nDuel,studio,MCA Inc."
    )
    graph = load({"a.csv": f"```csv\n{rows}\n```\n"})
    assert sorted(told(graph, "Spielberg", "director", backward=True)) == ["Duel", "Jaws"]
    assert (told(graph, "Jaws", "rival"), told(graph, "Duel", "studio")) == (["M*A*S*H"], ["MCA Inc."])


@pytest.mark.parametrize("seed", range(25))
def test_a_table_reads_alike_however_it_was_saved(load, seed):
    rng = Random(seed)
    rows = [
        ["Basil", "native to", "India"],
        ["basil", "Goes_With", 'tomato; "ripe", red'],
        ["Rue", "is a", "herb"],
    ]
    if rng.random() < 0.7:
        order = rng.sample(range(3), 3)
        rows = [[row[at] for at in order] for row in (["Subject", "PREDICATE", "object"], *rows)]
    rows.insert(rng.randrange(len(rows)), rng.choice([[], ["", "", ""]]))
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=rng.choice(",;\t"), quoting=rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
    )
    writer.writerows([["Herbs"]] * rng.randrange(2) + rows)
    graph = load({"a.csv": text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))})
    assert told(graph, "Basil", "goes with") == ['tomato; "ripe", red']
    assert told(graph, "India", "native to", backward=True) == ["Basil"]
    assert named(graph, "Rue").kinds == ("herb",)


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.ttl", PREFIXES + ":a :b :c .\n:a :b nope:c .", 3, "not valid RDF"),
        ("a.rdf", f'{RDF}\n<rdf:Description rdf:about="http://e/a">\n<e:b>x</e:c>', 3, "mismatched tag"),
        ("a.rdf", f'{RDF}\n<rdf:Description rdf:about="http://e/a b"/>\n</rdf:RDF>', 2, "IRI"),
        ("a.jsonld", '{"@context": "https://example.org/", "@id": "a"}', None, "never fetched"),
        ("a.jsonld", "[" * 200 + "]" * 200, None, "nested more than 100"),
        ("a.jsonld", '{"name": "Jaws"}', None, "holds no triples"),
        ("a.rdf", f'<?xml version="1.0" encoding="Shift_JIS"?>{RDF}</rdf:RDF>', 1, "save it as UTF-8"),
        ("a.csv", "Name,Role,Office\nPriya,accountant,Leeds\n", 1, "a column for each property"),
        ("a.nt.gz", "not packed", None, "cannot be read"),
        ("a.csv", "a,b,c\nd,e\n", 2, "has no object"),
        ("a.csv", "a,b,c\nd,e,f,g\n", 2, "more than 3 cells"),
        ("a.csv", 'a,b,c\nd,e,"f\ng,h,i\n', 2, "quotes"),
        ("a.csv", "", 1, "subject, relation and object"),
    ],
)
def test_a_malformed_file_is_refused_with_its_place(load, name, content, line, cause):
    with pytest.raises(BotError, match=cause) as refusal:
        load({name: content})
    assert (refusal.value.place.file.name, refusal.value.place.line) == (name, line)


def test_an_id_gives_way_to_a_name(load):
    graph = load({"a.csv": "e2,manager,e1\ne1,name,Priya Nair\ne2,name,Tom Becker\n"})
    assert told(graph, "Tom Becker", "manager") == ["Priya Nair"]


def test_what_is_empty_or_only_quoted_is_no_value(load):
    facts = ':Vase :parts (); :note ""; :maker :Ada. :Bo :claims { :Vase :maker :Bo }.'
    graph = load({"a.n3": PREFIXES + facts})
    assert [told(graph, "Vase", relation) for relation in ("parts", "note", "maker")] == [[], [], ["Ada"]]


def test_too_many_triples_are_refused(load, monkeypatch):
    monkeypatch.setattr(files, "MAX_FACTS", 2)
    with pytest.raises(BotError, match="at most 2 triples"):
        load({"a.ttl": PREFIXES + ":a :b :c, :d, :e ."})


def test_xml_holds_facts_if_it_is_rdf_and_no_feed(tmp_path):
    channel = '<channel xmlns="http://purl.org/rss/1.0/"/>'
    contents = [f"{RDF}<rdf:Description/></rdf:RDF>", f"{RDF}{channel}</rdf:RDF>", "<rss><channel/></rss>"]
    for content, expected in zip(contents, (True, False, False), strict=True):
        (tmp_path / "a.xml").write_text(content)
        assert holds_facts(tmp_path / "a.xml") is expected
