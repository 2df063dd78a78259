# A measure's `sources` are tried in order; the first that has the year and the filters is read.
# `subject` and `says` are its words in an answer. docs/measures.md explains their slots.

institutions:
  title: Institutions
  definition: The number of institutions in the year's directory. System offices are left out.
  unit: institutions
  period: academic_year
  aggregate: count
  subject: number of {where}
  says: there were {figure} {where}
  sources:
    - {table: hd, value: unitid, where: sector <> 0}

closures:
  title: Closures
  definition: >-
    Institutions that were open in one year's directory, and that the next lists as closed. Mergers
    and changes of identifier are not closures. A campus with its own identifier counts as one.
  assumption: >-
    A closure is dated to the last school year in which the college was listed as open. Mergers are
    not counted.
  unit: institutions
  period: academic_year
  aggregate: count
  subject: number of {where} that closed
  over_time: flow
  says: "{figure} {where} closed"
  sources:
    - {table: closures, value: unitid, where: sector <> 0}

openings:
  title: Openings
  definition: >-
    Institutions and campuses that are new to the year's directory, less old ones under a new
    identifier. Most join when they first take federal aid, which can be years after they opened.
  assumption: An opening is a first listing in IPEDS, which can be years after classes began.
  unit: institutions
  period: academic_year
  aggregate: count
  subject: number of {where} that were newly listed
  over_time: flow
  says: "{figure} {where} were newly listed"
  sources:
    - {table: openings, value: unitid, where: sector <> 0}

enrollment:
  title: Fall enrollment
  definition: >-
    Students enrolled for credit in the fall, full-time or part-time, each counted once at each
    institution.
  covers: >-
    Covers undergraduates, graduate students, freshmen, transfers, and international and online
    students.
  assumption: Enrollment is the fall headcount.
  offers: [twelve_month_enrollment]
  unit: students
  period: fall
  who: students
  subject: number of {who} enrolled
  says: "{figure} {who} were enrolled at {where}"
  joint: idx_ef
  sources:
    - {table: ef_a, years: -2007, value: "ef{}", columns: old_race_and_sex, rows: {efalevel: levels}}
    - {table: ef_a, years: 2008-2009, value: "ef{}", columns: unchanged_race_and_sex,
       rows: {efalevel: levels}}
    - {table: ef_a, years: 2008-2009, value: "dvef{}", columns: derived_race_and_sex,
       rows: {efalevel: levels}}
    - {table: ef_a, years: 2010-, value: "ef{}", columns: race_and_sex, rows: {efalevel: levels}}
    - table: ef_a_dist
      years: 2012-
      columns:
        dimensions: [online]
        cells: {all: efdetot, exclusively: efdeexc, some: efdesom, none: efdenon}
      rows:
        efdelev:
          dimensions: [student_level]
          cells: {all: 1, undergraduate: 2, degree_seeking: 3, non_degree: 11, graduate: 12}
    - table: ef_b
      years: odd
      columns:
        dimensions: [attendance, sex]
        cells:
          all: {all: efage09, men: efage07, women: efage08}
          full_time: {all: efage05, men: efage01, women: efage02}
          part_time: {all: efage06, men: efage03, women: efage04}
      rows:
        efbage: ages
        lstudy: {dimensions: [student_level], cells: {all: 1, undergraduate: 2, graduate: [5, 6]}}
    - {table: ef_c, years: even, columns: first_time_students, rows: {efcstate: home_states}}
    - table: ef_c
      years: even
      value: CASE WHEN efcstate = fips THEN {} ELSE 0 END
      columns: first_time_students
      where: efcstate NOT IN (58, 89, 99)
      only: {residency: in_state}
    - table: ef_c
      years: even
      value: CASE WHEN efcstate IN (fips, 57, 98) THEN 0 ELSE {} END
      columns: first_time_students
      where: efcstate NOT IN (58, 89, 99)
      only: {residency: out_of_state}
    # NCES's derived totals, for a year whose detailed file is not loaded.
    - table: drvef
      years: 2010-
      columns:
        dimensions: [attendance, student_level]
        cells:
          all: {all: enrtot, undergraduate: efug, first_time: efug1st, transfer: efugtrn,
                continuing: efugcnt, non_degree: efugndg, graduate: efgrad,
                degree_seeking: [efug1st, efugtrn, efugcnt]}
          full_time: {all: enrft, undergraduate: efugft, first_time: efug1sft, transfer: efugtrft,
                      continuing: efugcnft, non_degree: efugndft, graduate: efgradft,
                      degree_seeking: [efug1sft, efugtrft, efugcnft]}
          part_time: {all: enrpt, undergraduate: efugpt, first_time: efug1spt, transfer: efugtrpt,
                      continuing: efugcnpt, non_degree: efugndpt, graduate: efgradpt,
                      degree_seeking: [efug1spt, efugtrpt, efugcnpt]}

online_share:
  title: Share of students online
  definition: The percent of fall students who took some or all of their courses online.
  unit: percent
  period: fall
  who: students
  defaults: {online: any}
  subject: share of {who} who were {online}
  says: "{figure} of {who} at {where} were {online}"
  joint: idx_ef
  of: {measure: enrollment}
  over: {measure: enrollment, without: [online]}

twelve_month_enrollment:
  title: 12-month enrollment
  definition: >-
    The unduplicated headcount: students enrolled for credit at any time from July to June, each
    counted once at each institution.
  offers: [enrollment]
  unit: students
  period: past_year
  who: students
  subject: number of {who} enrolled during the year
  says: "{figure} {who} were enrolled at some point in the year at {where}"
  joint: idx_e12
  sources:
    - {table: effy, years: -2007, value: "fy{}", columns: old_race_and_sex,
       rows: {effylev: twelve_month_levels}}
    - {table: effy, years: 2008-2010, value: "efy{}", columns: unchanged_race_and_sex,
       rows: {effylev: twelve_month_levels}}
    - {table: effy, years: 2008-2010, value: "dvey{}", columns: derived_race_and_sex,
       rows: {effylev: twelve_month_levels}}
    - {table: effy, years: 2011-2019, value: "efy{}", columns: race_and_sex,
       rows: {effylev: twelve_month_levels}}
    - {table: effy, years: 2020-, value: "efy{}", columns: race_and_sex, rows: {effyalev: levels}}

fall_fte_enrollment:
  title: Fall full-time-equivalent enrollment
  definition: >-
    The fall's full-time students, and a third to three-fifths of its part-time ones, by NCES's
    factors for each sector and level of student.
  assumption: Fall FTE counts a part-time student as a fraction, by NCES's factors.
  offers: [fte_enrollment]
  unit: students
  period: fall
  who: students
  subject: fall number of full-time-equivalent {who}
  says: "{where} had {figure} full-time-equivalent {who}"
  joint: idx_ef
  sources:
    - {table: drvef, value: fte}
    - &fall_fte
      table: ef_a
      years: 2008-
      value: >-
        round({} * CASE WHEN efalevel < 40 THEN 1
        WHEN efalevel = 56 THEN CASE WHEN control = 1 THEN 0.6 ELSE 0.545454 END
        WHEN efalevel = 52 THEN CASE WHEN control = 1 THEN 0.361702 ELSE 0.382059 END
        WHEN sector = 1 THEN 0.403543 WHEN sector IN (2, 3) THEN 0.392857
        WHEN sector IN (4, 7) THEN 0.335737 ELSE 0.397058 END)
      columns: {dimensions: [sex], cells: {all: eftotlt, men: eftotlm, women: eftotlw}}
      rows:
        efalevel:
          dimensions: [student_level]
          cells: {all: [22, 32, 36, 42, 52, 56], undergraduate: [22, 42], graduate: [32, 36, 52, 56]}
    - <<: *fall_fte
      years: -2007
      columns: {dimensions: [sex], cells: {all: efrace24, men: efrace15, women: efrace16}}

fte_enrollment:
  title: Full-time-equivalent enrollment
  definition: >-
    FTE students from July to June, as reported from the credit and clock hours that were taught.
  assumption: FTE is for the 12 months from July to June.
  offers: [fall_fte_enrollment]
  unit: students
  period: past_year
  who: students
  subject: number of full-time-equivalent {who}
  says: "{where} had {figure} full-time-equivalent {who}"
  joint: idx_e12
  notes:
    - text: Before 2011-12 the figure leaves out professional doctoral students (law, medicine).
      years: -2011
  sources:
    - table: efia
      years: -2011
      columns:
        dimensions: [student_level]
        cells: {all: [fteug, ftegd], undergraduate: fteug, graduate: ftegd}
    - table: efia
      years: 2012-
      columns:
        dimensions: [student_level]
        cells: {all: [fteug, ftegd, ftedpp], undergraduate: fteug, graduate: [ftegd, ftedpp]}

credit_hours:
  title: Credit hours
  definition: >-
    Each course's credits times its students, from July to June. Clock-hour programs and professional
    doctorates (law, medicine) are not in it.
  assumption: Credit hours leave out clock-hour programs and professional doctorates (law, medicine).
  unit: credit hours
  over_time: flow
  period: past_year
  who: students
  subject: number of credit hours taken[ by {who}]
  says: "{who} at {where} took {figure} credit hours"
  joint: idx_e12
  notes:
    - {text: "Semester and quarter hours are added as reported, without conversion.", groups: true}
  sources:
    - table: efia
      columns:
        dimensions: [student_level]
        cells: {all: [cdactua, cdactga], undergraduate: cdactua, graduate: cdactga}

student_faculty_ratio:
  title: Student-to-faculty ratio
  definition: >-
    Full-time-equivalent students for each full-time-equivalent instructor, as each institution with
    undergraduates reports it. A group's figure is the unweighted mean of its institutions'.
  unit: students per instructor
  period: fall
  aggregate: mean
  one_per_entity: true
  subject: "{average}student-to-faculty ratio"
  joint: idx_ef
  sources:
    - {table: ef_d, years: 2009-, value: stufacr}
