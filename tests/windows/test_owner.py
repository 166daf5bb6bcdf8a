from door.home.owner import is_owner


def test_a_folder_is_its_makers_and_a_missing_one_is_nobodys(tmp_path):
    assert is_owner(tmp_path)
    assert not is_owner(tmp_path / "missing")
