from game.tiled import check_map
from game.workshop.watcher import SaveWatcher


def test_a_save_is_reported_once_and_only_when_it_has_finished(tmp_path):
    (path := tmp_path / "map.tmx").write_text("old")
    watcher, answers = SaveWatcher(path), []
    for step in (None, path.unlink, lambda: path.write_text("ha"), lambda: path.write_text("half and all"), None, None):
        if step:
            step()
        answers.append(watcher.saved())
    assert answers == [False, False, False, False, True, False]


def test_a_template_is_watched_with_its_map(starter):
    watcher, template = SaveWatcher(starter), starter.parent / "templates/buildings/ruin.tx"
    watcher.also_watch(check_map(starter).files)
    template.write_bytes(template.read_bytes() + b"\n")
    assert [watcher.saved(), watcher.saved()] == [False, True]
