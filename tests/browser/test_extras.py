"""The screens that are loaded apart from the rest of the page."""

from playwright.sync_api import expect


def test_a_panel_that_did_not_load_says_so_and_offers_a_way_on(dealt):
    ada = dealt()
    ada.expect_outage()
    ada.page.route("**/extras-*.js", lambda route: route.abort())
    ada.press("Invite")
    expect(ada.region("Invite friends")).to_contain_text("This did not load")
    ada.page.unroute("**/extras-*.js")
    with ada.page.expect_navigation():
        ada.press("Reload")
    expect(ada.button("Place bet")).to_be_visible()
    ada.press("Scores")
    expect(ada.region("Standings")).to_contain_text("Ada")


def test_styles_that_did_not_load_are_asked_for_again(dealt):
    ada = dealt()
    ada.expect_outage()
    ada.page.route("**/extras-*.css", lambda route: route.abort())
    ada.press("Invite")
    expect(ada.region("Invite friends")).to_contain_text("This did not load")
    ada.page.unroute("**/extras-*.css")
    ada.press("Scores")
    row = ada.region("Standings").get_by_role("row", name="Ada")
    expect(row.get_by_role("cell").last).to_have_css("text-align", "right")
