def test_a_reply_can_be_reworded_with_no_retraining(make_folder, open_bot, kettles):
    folder = make_folder(kettles)
    open_bot(folder)
    models = {path: path.stat().st_mtime_ns for path in folder.glob(".offscript/models/*")}

    (folder / "bot.yaml").write_text('replies: {thank: "Any time, says {{ shop }}."}\nname: Boil & Co')
    assert open_bot(folder).send("thank you").text.startswith("Any time, says Boil & Co.")
    assert {path: path.stat().st_mtime_ns for path in folder.glob(".offscript/models/*")} == models


def test_a_list_of_wordings_is_chosen_from(make_bot, kettles):
    bot = make_bot(kettles, files={"bot.yaml": "replies: {thank: [Alpha, Beta]}"})
    assert {bot.send("thank you").text.split()[0] for _ in range(12)} == {"Alpha", "Beta"}


def test_a_reply_keeps_its_line_breaks(make_bot, kettles):
    bot = make_bot(kettles, files={"bot.yaml": "replies: {thank: \"One\\nTwo{{ ['a', 'b'] | lines }}\"}"})
    assert (bot.send("thank you").text + "\n").startswith("One\nTwo\na\nb\n")


def test_a_wording_that_fails_gives_way_to_the_built_in_one(make_bot, kettles, caplog):
    replies = 'replies: {catalog.order.placed: "{{ name.__class__.__mro__ }}"}'
    bot = make_bot(kettles, files={"bot.yaml": replies})
    bot.send("under 30")
    reply = bot.send("I'll take it")
    assert bot.orders()[0].reference in reply.text and "class" not in reply.text
    assert "catalog.order.placed" in caplog.text


def test_a_cue_can_be_added(make_bot, kettles):
    bot = make_bot(kettles, files={"bot.yaml": "cues: {above: [upstream of]}"})
    assert bot.send("upstream of 100 euros").goal == [{"column": "Price (EUR)", "op": ">", "value": 100}]
