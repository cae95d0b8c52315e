SHOPIFY = """
    Handle,Title,Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Price,Image Src,Status
    tee,Tee,Acme,Size,S,T-S,200,19.99,https://shop.example/a.jpg,active
    tee,,,,M,T-M,220,21.99,,
    tee,,,,,,,,https://shop.example/b.jpg,
    cap,Cap,Acme,Title,Default Title,C-1,90,12.00,,draft
"""
WOOCOMMERCE = """
    ID,Type,SKU,Name,In stock?,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
    4,variable,hood,Hoodie,1,,Clothing > Hoodies,,Color,"Blue, Red"
    5,variation,hood-r,Hoodie - Red,1,45,,hood,Color,Red
    6,variation,hood-b,Hoodie - Blue,0,45,,id:4,Color,Blue
"""


def test_shopify_variants_are_items_and_picture_rows_are_not(load, values):
    table = load(SHOPIFY)
    assert list(table.names) == ["Tee S", "Tee M", "", "Cap"]
    assert list(table.available) == [True, True, False, False]
    assert values(table, "Vendor")[1] == ("Acme",)
    assert (table.spec.key, table.columns["Variant Grams"].spec.unit) == ("Variant SKU", "g")
    assert not table.problems


def test_woocommerce_variations_inherit_from_their_product(load, values):
    table = load(WOOCOMMERCE)
    assert list(table.available) == [False, True, False]
    assert values(table, "Categories")[2] == ("Clothing", "Hoodies")
    assert values(table, "Color")[1:] == [("Red",), ("Blue",)]


def test_units_and_currencies_may_have_columns_of_their_own(load, values):
    table = load("Name,Price,Currency,Weight,Weight unit\nA,5,EUR,2,kg\nB,6,EUR,500,g\nC,7,USD,1,kg")
    assert values(table, "Weight") == [2, 0.5, 1]
    assert values(table, "Price") == [5, 6, None]
    assert [problem.place.line for problem in table.problems] == [4]


def test_stock_that_shopify_does_not_count_is_unknown(load):
    table = load("Title,Variant Inventory Tracker,Variant Inventory Qty\nTee,shopify,0\nPrint,,0")
    assert list(table.available) == [False, True]
