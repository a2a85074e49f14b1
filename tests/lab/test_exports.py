from munchkin_nb import lab


def test_every_listed_name_loads():
    assert [getattr(lab, name).__name__ for name in lab.__all__] == lab.__all__
    assert not hasattr(lab, "no_such_name")
