PLACE = "window().page.reader.state.place.section"


def test_search_ask_and_come_back_to_the_place_in_a_real_window(desktop):
    desktop.start("read", "koettel-alarm", "--section", "game-play")
    assert desktop.ask(PLACE) == "game-play"
    desktop.press("ctrl+f")
    desktop.xdotool("type", "corner")
    desktop.wait_for(f"{PLACE} == 'how-to-sweep' and bool(find('page').extraSelections())")
    desktop.click("tab-chat")
    desktop.wait_for("bool(find('question'))")
    desktop.xdotool("type", "Who begins?")
    desktop.press("Return")
    desktop.wait_for("bool(find('open-passage'))")
    desktop.click("tab-rulebook")
    desktop.press("ctrl+d")
    desktop.wait_for("find('bookmark').isChecked()")
    desktop.quit()
    assert desktop.errors() == ""

    desktop.start("read", "koettel-alarm")
    assert desktop.ask(PLACE) == "how-to-sweep"
    assert desktop.ask("find('bookmark').isChecked()")
    desktop.click("tab-chat")
    desktop.wait_for("bool(find('open-passage'))")
