"""The screens that are loaded apart from the rest of the page."""

from playwright.sync_api import expect


def open_a_panel_without(one, files):
    """It says that it did not load. Afterwards the files can be had again."""
    one.expect_outage()
    one.page.route(files, lambda route: route.abort())
    one.press("Invite")
    expect(one.region("Invite friends")).to_contain_text("This did not load")
    one.page.unroute(files)


def test_a_panel_that_did_not_load_says_so_and_offers_a_way_on(dealt):
    ada = dealt()
    open_a_panel_without(ada, "**/extras-*.js")
    with ada.page.expect_navigation():
        ada.press("Reload")
    expect(ada.button("Place bet")).to_be_visible()
    ada.press("Scores")
    expect(ada.region("Standings")).to_contain_text("Ada")


def test_styles_that_did_not_load_are_asked_for_again(dealt):
    ada = dealt()
    open_a_panel_without(ada, "**/extras-*.css")
    ada.press("Scores")
    row = ada.region("Standings").get_by_role("row", name="Ada")
    expect(row.get_by_role("cell").last).to_have_css("text-align", "right")
