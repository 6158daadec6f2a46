"""What is new to someone who has just come, and what is not."""

from playwright.sync_api import expect

from tests.browser.device import BAN_MS


def test_a_tables_first_line_is_news_and_lines_from_before_are_not(server, dealt, friend, device):
    ada = dealt()
    ben = friend(server, ada.code, "Ben")
    announced = ada.watch_for("Evening, all")
    ben.send("chat", text="Evening, all")
    announced()
    expect(ada.button("Chat")).to_have_accessible_name("Chat 1 new")

    late = device(server.link(ada.code))
    expect(late.region("Ben")).to_be_visible()
    announced = late.watch_for("Who is that?")
    ben.send("chat", text="Who is that?")
    announced()
    expect(late.button("Chat")).to_have_accessible_name("Chat 1 new")


def test_a_queue_is_remembered_and_a_lifted_ban_needs_no_reload(server, dealt, device):
    ada = dealt(seats=1)
    ben = device(server.link(ada.code))
    ben.sit("Ben")
    ben.page.goto(server.url)
    ben.page.get_by_role("link", name="Friday").click()
    expect(ben.dock).to_contain_text("number 1 in line")

    ben.retime(BAN_MS, 500)
    ada.press("Host")
    ada.unfold("Ben")
    ada.confirm("Ban")
    expect(ben.page.get_by_role("heading", name="You are banned")).to_be_visible()
    ada.press("Lift ban")
    expect(ben.dock).to_contain_text("This table is full")
