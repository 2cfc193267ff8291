from game.ui.kit.tree import visible_part
from game.ui.screens import manual
from game.ui.screens.rules import RulesScreen


def first_paragraph(code):
    blocks = (block for section in manual.sections() for block in section.blocks)
    return next(manual.plain(block.text) for block in blocks if getattr(block, "code", None) == code)


def test_markdown_becomes_paragraphs_lists_and_tables():
    text = (
        "# Book\n\n## One\n\n**A1** Roll *one*\ndie.\n\n- first\n- [second](x.md)\n\n| a | b |\n|---|---|\n| `c` | |\n"
    )
    ((title, (rule, first, second, table)),) = manual.parse(text)
    assert (title, rule.code, manual.plain(rule.text)) == ("One", "A1", "A1 Roll one die.")
    assert [(item.bullet, manual.plain(item.text)) for item in (first, second)] == [("•", "first"), ("•", "second")]
    assert table.rows[1] == ((("c", "code"),), ())


def test_it_opens_at_any_rule(ui):
    for code in ("B1", "F7", "W7", "R7", "works", "thin_air"):
        ui.show(RulesScreen(ui.window, code))
        assert first_paragraph(code) in ui.texts()
        assert not visible_part(ui.find(f"rule.{code}")).empty


def test_part_two_is_kept_from_the_search_until_the_player_insists(ui):
    def search():
        ui.click("search")
        ui.type("DETONATOR")
        return ui.shows("detonator")

    ui.show(RulesScreen(ui.window))
    assert not search()
    ui.click("Part 2")
    assert not ui.shows("detonator")
    ui.click("unveil")
    assert search()
