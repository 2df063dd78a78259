from catalog.nearest import did_you_mean, nearest


def test_the_likest_name_comes_first_whatever_its_case():
    assert nearest("TEXSA", ["Tennessee", "Texas", "Utah"]) == ["Texas"]


def test_a_name_like_none_gets_no_hint():
    assert did_you_mean("zzz", ["Texas"]) == ""
    assert did_you_mean("ef2021", ["ef2021a", "ef2021b"]) == " Did you mean ef2021a or ef2021b?"
