from support import poppler
from support.waiting import eventually


def test_a_mark_clicked_at_the_table_is_saved_as_a_pdf_by_ctrl_p(desktop, tmp_path):
    desktop.start("--lang", "en")
    desktop.ask("window().show_table_helper()")
    desktop.click("new-printed-profile")
    grid = "find('bonus-grid')"
    honey = f"{grid}.visualRect({grid}.model().index(0, 2)).center().toTuple()"
    desktop.click(desktop.wait_for(f"{grid} and on_screen({grid}.viewport(), {honey})"))
    desktop.press("ctrl+p")
    desktop.click("save-pdf")
    desktop.wait_for("find('fileNameEdit') is not None")
    desktop.xdotool("windowfocus", "--sync", desktop.ask("int(find('fileNameEdit').window().winId())"))
    desktop.wait_for("find('fileNameEdit').hasFocus()")
    desktop.press("ctrl+a")
    desktop.xdotool("type", "--delay", 1, f"{tmp_path}/fridge")
    desktop.press("Return")

    eventually((pdf := tmp_path / "fridge.pdf").exists)
    assert "Section 1 Still missing: Special Feather, Blood-Red Flower, Crystal," in poppler.text(pdf)
    assert desktop.errors() == ""
