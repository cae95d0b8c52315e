import pytest


@pytest.mark.parametrize(
    ("header", "label", "say"),
    [
        ("Freestanding", "freestanding", "is freestanding"),
        ("Refurbished", "refurbished", "is refurbished"),
        ("Dishwasher safe", "dishwasher safe", "is dishwasher safe"),
        ("Height adjustable", "height adjustable", "is height adjustable"),
        ("is_boutique", "boutique", "is boutique"),
        ("Bestseller", "a bestseller", "is a bestseller"),
        ("Tow bar", "a tow bar", None),
        ("has_awning", "an awning", None),
        ("Sofa bed", "a sofa bed", None),
        ("SD card reader", "an SD card reader", None),
        ("USB cable", "a USB cable", None),
        ("Private pool", "a private pool", None),
        ("Heated seats", "heated seats", None),
        ("Cruise control", "cruise control", None),
        ("Underfloor heating", "underfloor heating", None),
        ("Footprint included", "a footprint", "comes with a footprint"),
        ("Smoking allowed", "smoking allowed", "allows smoking"),
        ("Takes cards", "takes cards", "takes cards"),
        ("Vegan", "a vegan recipe", "is vegan"),
        ("Water resistant", "water resistance", "is water resistant"),
        ("?", "?", None),
    ],
)
def test_a_flag_is_spoken_of_as_its_grammar_asks(column_of, header, label, say):
    spec = column_of(header, ["yes", "no"]).columns[header].spec
    assert (spec.kind, spec.label, spec.say) == ("flag", label, say)


def test_a_flags_own_label_is_not_talked_over(column_of):
    table = column_of("Freestanding", ["yes", "no"], label="a frame that stands alone")
    assert table.columns["Freestanding"].spec.say is None


@pytest.mark.parametrize(("cells", "say"), [(["3", "5"], "has {} doors"), (["1", "2"], None)])
def test_a_plural_is_never_put_after_one(column_of, cells, say):
    assert column_of("Doors", cells).columns["Doors"].spec.say == say


@pytest.mark.parametrize(
    ("file", "header", "cells", "word"),
    [
        ("tents.csv", "Sleeps", ["2", "4"], "man"),
        ("tents.csv", "Capacity", ["2P", "4-person"], "berth"),
        ("tents.csv", "Seasons", ["2", "4 season"], "season"),
        ("kayaks.csv", "Capacity (persons)", ["2", "4"], "seater"),
        ("saunas.csv", "Capacity", ["2 person", "4 person"], "people"),
        ("cars.csv", "Seats", ["2 seats", "4"], "seater"),
    ],
)
def test_counts_are_plain_numbers_with_the_words_people_use(column_of, values, file, header, cells, word):
    table = column_of(header, cells, file)
    spec = table.columns[header].spec
    assert (spec.kind, spec.unit, values(table, header)) == ("number", None, [2, 4])
    assert word in spec.words


@pytest.mark.parametrize(
    ("file", "header", "word"),
    [
        ("laptops.csv", "SSD (GB)", "hard drive"),
        ("wines.csv", "Score", "points"),
        ("cars.csv", "Power (kW)", "fast"),
        ("cars.csv", "Top speed", "fast"),
        ("e-bikes.csv", "Max km", "range"),
        ("tents.csv", "Capacity (L)", "volume"),
    ],
)
def test_a_columns_words_suit_the_item(column_of, file, header, word):
    spec = column_of(header, ["64", "90"], file).columns[header].spec
    assert word in (*spec.words, *(spec.high or ()))


@pytest.mark.parametrize(
    ("file", "other", "featured"),
    [
        ("products.csv", "Type", False),
        ("products.csv", "Mount", False),
        ("products.csv", "Weight", True),
        ("wines.csv", "Grape", True),
    ],
)
def test_colour_is_featured_only_where_it_is_the_main_choice(load, file, other, featured):
    first, second = ("1", "2") if other == "Weight" else ("Aa", "Bb")
    table = load(f"Name,Colour,{other},Price\nA,Red,{first},5\nB,White,{second},6", file)
    assert bool(table.spec.columns["Colour"].featured) == featured
