"""The teacher's backup on the page of classes."""

from playwright.sync_api import expect

from tests.browser.app import app, join
from tests.browser.lab import Visitor


def test_a_backup_is_downloaded_and_restored_while_a_student_has_a_page_open(browser, tmp_path):
    teacher, late = (Visitor(browser).page for _each in range(2))
    with app(tmp_path, "--share") as server, teacher.context, late.context:
        teacher.goto(server.teacher_url)
        with teacher.expect_download() as download:
            teacher.get_by_role("link", name="Download a backup").click()
        download.value.save_as(backup := tmp_path / download.value.suggested_filename)
        join(late, server.url, "Late")
        late.goto(server.url + "huckepack")
        expect(late.locator(".rh-board")).to_be_visible()

        def restore(file, answer):
            teacher.once("dialog", lambda dialog: getattr(dialog, answer)())
            with teacher.expect_file_chooser() as chooser:
                teacher.get_by_role("button", name="Restore a backup").click()
            chooser.value.set_files(file)

        restore(backup, "dismiss")
        restore(tmp_path / "log.txt", "accept")
        expect(teacher.get_by_role("alert")).to_contain_text("Nothing was restored. This file is no backup")
        assert list((tmp_path / "data").glob("classes-before-*")) == []
        restore(backup, "accept")
        expect(teacher.get_by_role("status")).to_contain_text("classes-before-")
        expect(teacher.get_by_text("Students: 0")).to_be_visible()
        expect(late.locator("#nickname")).to_be_visible()
    assert "Traceback" not in server.log
