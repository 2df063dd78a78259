"""What the coverage page lists is true of each measure."""

import pytest

from catalog.overview.subjects import subjects
from catalog.packs import BUILT_IN
from catalog.packs.parts import read_part
from catalog.semantics.model import load_model
from catalog.warehouse.store import Warehouse


def periods_by_measure(home):
    found = subjects(load_model(Warehouse(home).current(), "ipeds"))
    return {
        measure: periods
        for subject in found
        for periods, measures in (
            {subject.periods: subject.measures} | subject.other_periods
        ).items()
        for measure in measures
    }


def test_every_measure_belongs_to_a_subject(sample_home):
    outline = read_part(BUILT_IN / "ipeds", "subjects.yaml")
    listed = [id for subject in outline.values() for id in subject["measures"]]
    assert sorted(listed) == sorted(load_model(Warehouse(sample_home).current(), "ipeds").measures)


def test_a_measure_that_is_not_loaded_is_not_listed(sample_home):
    listed = periods_by_measure(sample_home)
    assert "Fall enrollment" in listed and "Share of students online" not in listed


@pytest.mark.slow
def test_each_measure_has_its_own_periods(real_home):
    listed = periods_by_measure(real_home)
    assert listed["Fall enrollment"] == "fall 2007, fall 2010, fall 2017 to fall 2023"
    assert listed["Share of students online"] == "fall 2017 to fall 2022"
    assert listed["Faculty, full-time and part-time"] == "fall 2019, fall 2021"
