import pytest

from catalog.packs.ipeds.table_names import is_revised, parse_name


@pytest.mark.parametrize(
    ("stem", "name", "family", "year", "period"),
    [
        ("EF2021A_RV", "ef2021a", "ef_a", 2021, "fall 2021"),
        ("ef2022a_data_stata", "ef2022a", "ef_a", 2022, "fall 2022"),
        ("ef2021a_dist (1)", "ef2021a_dist", "ef_a_dist", 2021, "fall 2021"),
        ("c2021_a", "c2021_a", "c_a", 2021, "July 2020 to June 2021"),
        ("drvef122021", "drvef122021", "drvef12", 2021, "July 2020 to June 2021"),
        ("sfa2021", "sfa2021", "sfa", 2021, "aid year 2020-21"),
        ("sfa1920", "sfa1920", "sfa", 2020, "aid year 2019-20"),
        ("F9900_F1", "f9900_f1", "f_f1", 2000, "fiscal 2000"),
        ("gr2021_l2", "gr2021_l2", "gr_l2", 2021, "students who entered in 2018"),
        ("om2021", "om2021", "om", 2021, "students who entered in 2013-14"),
        ("cost1_2024_dict", "cost1_2024", "cost1", 2024, "fall 2024 (academic year 2024-25)"),
    ],
)
def test_a_name_gives_the_table_and_its_period(stem, name, family, year, period):
    table = parse_name(stem)
    assert (table.name, table.family, table.year, table.period) == (name, family, year, period)
    assert is_revised(stem) == stem.endswith("RV")


@pytest.mark.parametrize("stem", ["budget2021", "hd", "hd20211", "hd2021 final", "codes"])
def test_other_names_are_not_tables(stem):
    assert parse_name(stem) is None
