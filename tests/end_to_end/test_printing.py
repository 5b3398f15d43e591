from support import poppler
from support.waiting import eventually


def test_a_mark_clicked_at_the_table_is_saved_as_a_pdf_by_ctrl_p(desktop, tmp_path):
    (tmp_path / "Documents").mkdir()
    desktop.environment.update(HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path / ".config"))
    desktop.start("--lang", "en")
    desktop.ask("window().show_table_helper()")
    grid = "find('bonus-grid')"
    honey = f"{grid}.visualRect({grid}.model().index(0, 2)).center().toTuple()"
    desktop.click(desktop.wait_for(f"{grid} and on_screen({grid}.viewport(), {honey})"))
    desktop.press("ctrl+p")
    desktop.click("save-pdf")
    desktop.click("fileNameEdit")
    desktop.xdotool("windowfocus", "--sync", desktop.ask("int(find('fileNameEdit').window().winId())"))
    desktop.wait_for("find('fileNameEdit').hasFocus()")
    desktop.press("Return")

    (pdf,) = eventually(lambda: [path for path in tmp_path.rglob("*.pdf") if not path.name.startswith(".")])
    assert "Section 1 Still missing: Special Feather, Blood-Red Flower, Crystal," in poppler.text(pdf)
    assert desktop.errors() == ""
