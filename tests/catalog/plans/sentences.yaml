- shape: one figure
  request:
    measures: [enrollment]
    filters: {state: [GA], race: [black], attendance: [part_time], student_level: [undergraduate]}
  says: >-
    In fall 2023, # part-time Black undergraduates were enrolled at colleges in Georgia that take
    federal student aid.
- shape: a rate
  request:
    measures: [graduation_rate]
    filters: {institution: [900001], sex: [women]}
  says: >-
    The six-year graduation rate for female students at the University of Quillhaven was # for the
    class that entered in 2017.
- shape: an exclusion
  request:
    measures: [enrollment]
    exclude: {state: [CA, TX]}
    population: degree_granting
  says: >-
    The number of students enrolled at U.S. degree-granting colleges that take federal student aid
    (excluding California and Texas) was # in fall 2023.
- shape: several measures
  request:
    measures: [enrollment, acceptance_rate]
    filters: {institution: [900004]}
  says: >-
    At Marzipan College in fall 2023, the number of students enrolled was # and the acceptance rate
    was #.
- shape: a trend
  request:
    measures: [applications]
    periods: [2018-2023]
    filters: {hbcu: ["yes"]}
  says: >-
    The number of freshman applications at U.S. historically Black colleges that take federal
    student aid rose from # in fall 2018 to # in fall 2023.
- shape: a change
  request:
    measures: [enrollment]
    periods: [2019, 2021]
    filters: {community_college: ["yes"]}
    change: percent
    same_institutions: true
  says: >-
    The number of students enrolled at U.S. community colleges that take federal student aid fell by
    # (#), from # in fall 2019 to # in fall 2021, counting only colleges that were in this group
    and reported in both periods.
- shape: the median of the same ones' changes
  request:
    measures: [enrollment]
    periods: [2019, 2021]
    by: [institution]
    change: percent
    same_institutions: true
    then: [{summarize: median}]
  says: >-
    From fall 2019 to fall 2021, the median percent change in the number of students enrolled at
    U.S. colleges that take federal student aid was a fall of #, counting only colleges that
    reported in both periods.
- shape: a share of people
  request:
    measures: [enrollment]
    filters: {race: [hispanic]}
    share: [race]
  says: >-
    In fall 2023, # of the students enrolled at U.S. colleges that take federal student aid were
    Hispanic, or # of #.
- shape: a share of things
  request:
    measures: [applications]
    filters: {sex: [women]}
    share: [sex]
  says: >-
    In fall 2023, female applicants accounted for # of the freshman applications at U.S. colleges
    that take federal student aid, or # of #.
- shape: shares by group
  request:
    measures: [enrollment]
    by: [control]
    share: [control]
  says: >-
    In fall 2023, public colleges accounted for # of the students enrolled at U.S. colleges that
    take federal student aid, private nonprofit colleges for # and for-profit colleges for #.
- shape: a ratio
  request:
    measures: [applications]
    per: enrollment
    filters: {state: [OH]}
  says: >-
    The number of freshman applications per student enrolled at colleges in Ohio that take federal
    student aid was # in fall 2023.
- shape: a gap
  request:
    measures: [acceptance_rate]
    filters: {sex: [women, men]}
    gap: sex
  says: >-
    In fall 2023, the acceptance rate at U.S. colleges that take federal student aid was # for women
    and # for men, a gap of #.
- shape: a ranking
  request:
    measures: [acceptance_rate]
    rank: {order: lowest}
    thresholds: [{measure: applications, at_least: 5000}]
  says: >-
    Among U.S. colleges that take federal student aid and had at least 5,000 freshman applications,
    Codswallop University had the lowest acceptance rate in fall 2023, at #, followed by the Orrery
    Institute of Technology (#) and Honeywhistle University (#).
- shape: a ranking of changes
  request:
    measures: [enrollment]
    periods: [2018, 2023]
    by: [state]
    change: percent
    rank: {order: lowest}
  says: >-
    New York had the largest decline in the number of students enrolled at colleges that take
    federal student aid from fall 2018 to fall 2023, at # (from # to #), followed by Ohio (#) and
    Massachusetts (#).
- shape: a ranking of periods
  request:
    measures: [enrollment]
    periods: [all]
    rank: {}
  says: >-
    Of the periods from fall 2018 to fall 2023, the number of students enrolled at U.S. colleges
    that take federal student aid was highest in fall 2023, at #.
- shape: a comparison
  request:
    measures: [tuition]
    by: [institution]
    filters: {institution: [900001, 900004]}
  says: >-
    In 2023-24, the published price of tuition and fees for undergraduates was # at Marzipan College
    and # at the University of Quillhaven.
- shape: trends compared
  request:
    measures: [enrollment]
    by: [state]
    filters: {state: [TX, OH]}
    periods: [2018-2023]
  says: >-
    In Ohio, the number of students enrolled at colleges that take federal student aid fell from #
    in fall 2018 to # in fall 2023; in Texas, it rose from # in fall 2018 to # in fall 2023.
- shape: a breakdown
  request:
    measures: [enrollment]
    by: [state]
  says: >-
    In fall 2023, the number of students enrolled at colleges that take federal student aid ranged
    from # in Montana to # in California.
- shape: a median
  request:
    measures: [acceptance_rate]
    across: median
    filters: {control: [private]}
  says: >-
    The median acceptance rate at U.S. private colleges that take federal student aid was # in fall
    2023.
- shape: a count of institutions
  request:
    measures: [institutions]
    thresholds: [{measure: enrollment, periods: [2018, 2023], change: percent, less_than: -10}]
  says: >-
    In all, # U.S. colleges that take federal student aid had a decline of more than 10% in the
    number of students enrolled from fall 2018 to fall 2023.
- shape: peers
  request:
    measures: [acceptance_rate]
    filters: {institution: [900001]}
    peers: true
  says: >-
    The acceptance rate at the University of Quillhaven was # in fall 2023, against a median of # at
    other U.S. public four-year R1 universities that take federal student aid.
- shape: a percent of another measure
  request:
    measures: [admitted_enrolled]
    percent_of: applications
    filters: {institution: [900001]}
  says: >-
    The number of admitted applicants who enrolled as a percent of freshman applications at the
    University of Quillhaven was # (# of #) in fall 2023.
- shape: a difference
  request:
    measures: [applications]
    minus: admissions
    filters: {state: [OH]}
  says: >-
    The number of freshman applications minus freshman admission offers at colleges in Ohio that
    take federal student aid was # (# minus #) in fall 2023, counting only colleges that reported
    both.
- shape: a gap as a ratio
  request:
    measures: [enrollment]
    filters: {state: [TX, OH]}
    gap: state
    gap_as: ratio
  says: >-
    In fall 2023, the number of students enrolled at colleges that take federal student aid was # in
    Texas, # times the # in Ohio.
- shape: a gap as a percent
  request:
    measures: [enrollment]
    filters: {sex: [men, women]}
    gap: sex
    gap_as: percent
  says: >-
    In fall 2023, the number of students enrolled at U.S. colleges that take federal student aid was
    # for men, # below the # for women.
- shape: a median gap
  request:
    measures: [acceptance_rate]
    filters: {sex: [women, men]}
    gap: sex
    across: median
  says: >-
    The median gap between women and men in the acceptance rate at U.S. colleges that take federal
    student aid was # in fall 2023.
- shape: a threshold on a gap
  request:
    measures: [institutions]
    thresholds:
      - measure: enrollment
        filters: {sex: [men, women], student_level: [undergraduate]}
        gap: sex
        less_than: 0
  says: >-
    In all, # U.S. colleges that take federal student aid had fewer male than female undergraduates
    enrolled in fall 2023.
- shape: a threshold on a gap in a rate
  request:
    measures: [institutions]
    thresholds: [{measure: acceptance_rate, filters: {sex: [men, women]}, gap: sex, at_least: 5}]
  says: >-
    In all, # U.S. colleges that take federal student aid had an acceptance rate at least 5 points
    higher for men than for women in fall 2023.
- shape: a threshold on a difference
  request:
    measures: [institutions]
    thresholds: [{measure: applications, minus: enrollment, more_than: 0}]
  says: >-
    In all, # U.S. colleges that take federal student aid had more freshman applications than
    students enrolled in fall 2023.
- shape: the top few
  request:
    measures: [enrollment]
    filters: {control: [public]}
    thresholds: [{measure: enrollment, rank: {limit: 10}}]
  says: >-
    The number of students enrolled at the 10 colleges with the most students enrolled among U.S.
    public colleges that take federal student aid was # in fall 2023.
- shape: the top one
  request:
    measures: [acceptance_rate]
    thresholds: [{measure: applications, rank: {limit: 1}}]
  says: >-
    The acceptance rate at the University of Zephyr Bay (which had the most freshman applications
    among U.S. colleges that take federal student aid) was # in fall 2023.
- shape: a share at those that meet a threshold
  request:
    measures: [enrollment]
    share: [thresholds]
    thresholds: [{measure: acceptance_rate, less_than: 50}]
  says: >-
    In fall 2023, colleges with an acceptance rate of less than 50% accounted for # of the students
    enrolled at U.S. colleges that take federal student aid, or # of #.
- shape: a share of those that reported
  request:
    measures: [institutions]
    share: [thresholds]
    thresholds: [{measure: acceptance_rate, less_than: 50}]
  says: >-
    In 2023-24, colleges with an acceptance rate of less than 50% in fall 2023 accounted for # of
    the U.S. colleges that take federal student aid and reported an acceptance rate in fall 2023, or # of #.
- shape: a place
  request:
    measures: [enrollment]
    by: [state]
    rank: {place: 2}
  says: >-
    Texas had the second-most students enrolled at colleges that take federal student aid in fall
    2023, at #, after California (#).
- shape: a place found
  request:
    measures: [enrollment]
    by: [state]
    rank: {find: OH}
  says: >-
    Ohio ranked No. 5 of # for the most students enrolled at colleges that take federal student aid
    in fall 2023, at #.
- shape: a total of listed rows
  request:
    measures: [enrollment]
    filters: {state: [OH, TX]}
    by: [state]
    then: [{summarize: total}]
  says: >-
    The number of students enrolled at colleges that take federal student aid was # in fall 2023,
    taken over Ohio and Texas.
- shape: a ranking of listed rows
  request:
    measures: [enrollment]
    filters: {state: [OH, TX]}
    by: [state]
    rank: {limit: 1}
  says: >-
    Texas had the most students enrolled at colleges that take federal student aid in fall 2023, at
    #, comparing only Ohio and Texas.
- shape: a count of listed rows
  request:
    measures: [enrollment]
    filters: {state: [OH, TX]}
    by: [state]
    then: [{keep: {more_than: 100}}, {summarize: count}]
  says: >-
    In all, # of the # states compared had more than 100 students enrolled in fall 2023, counting
    colleges that take federal student aid, comparing only Ohio and Texas.
