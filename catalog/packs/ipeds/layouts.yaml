# Where a file keeps each kind of person or award. A source uses a layout for its rows (the cells are
# codes) or for its columns (the cells fill the {} in its `value`). Cells nest in the order of
# `dimensions`; `all` is the file's own total. A list is added up, less any code that a year lacks.

levels:
  dimensions: [attendance, student_level]
  cells:
    all: {all: 1, undergraduate: 2, degree_seeking: 3, first_time: 4, transfer: 19, continuing: 20,
          non_degree: 11, graduate: [12, 16]}
    full_time: {all: 21, undergraduate: 22, degree_seeking: 23, first_time: 24, transfer: 39,
                continuing: 40, non_degree: 31, graduate: [32, 36]}
    part_time: {all: 41, undergraduate: 42, degree_seeking: 43, first_time: 44, transfer: 59,
                continuing: 60, non_degree: 51, graduate: [52, 56]}

race_and_sex:
  dimensions: [race, sex]
  cells: &races
    all: &total {all: totlt, men: totlm, women: totlw}
    american_indian: {all: aiant, men: aianm, women: aianw}
    asian: {all: asiat, men: asiam, women: asiaw}
    black: {all: bkaat, men: bkaam, women: bkaaw}
    hispanic: {all: hispt, men: hispm, women: hispw}
    pacific_islander: {all: nhpit, men: nhpim, women: nhpiw}
    white: {all: whitt, men: whitm, women: whitw}
    two_or_more: {all: 2mort, men: 2morm, women: 2morw}
    unknown: &unknown {all: unknt, men: unknm, women: unknw}
    nonresident: &nonresident {all: nralt, men: nralm, women: nralw}

# To 2007.
old_race_and_sex:
  dimensions: [race, sex]
  cells:
    all: {all: race24, men: race15, women: race16}
    nonresident: {all: race17, men: race01, women: race02}
    black: {all: race18, men: race03, women: race04}
    american_indian: {all: race19, men: race05, women: race06}
    asian_pacific: {all: race20, men: race07, women: race08}
    hispanic: {all: race21, men: race09, women: race10}
    white: {all: race22, men: race11, women: race12}
    unknown: {all: race23, men: race13, women: race14}

# While institutions could use either set of categories, only NCES's derived columns held everyone.
derived_race_and_sex:
  dimensions: [race, sex]
  cells:
    black: {all: bkt, men: bkm, women: bkw}
    american_indian: {all: ait, men: aim, women: aiw}
    asian_pacific: {all: apt, men: apm, women: apw}
    hispanic: {all: hst, men: hsm, women: hsw}
    white: {all: wht, men: whm, women: whw}

unchanged_race_and_sex:
  dimensions: [race, sex]
  cells: {all: *total, unknown: *unknown, nonresident: *nonresident}

race_or_sex:
  dimensions: [race, sex]
  cells:
    {all: *total, american_indian: {all: aiant}, asian: {all: asiat}, black: {all: bkaat},
     hispanic: {all: hispt}, pacific_islander: {all: nhpit}, white: {all: whitt},
     two_or_more: {all: 2mort}, unknown: {all: unknt}, nonresident: {all: nralt}}

# Completions spell their totals otherwise.
award_race_and_sex:
  dimensions: [race, sex]
  cells: {<<: *races, all: &award_total {all: totalt, men: totalm, women: totalw}}

unchanged_award_race_and_sex:
  dimensions: [race, sex]
  cells: {all: *award_total, unknown: *unknown, nonresident: *nonresident}

sex:
  dimensions: [sex]
  cells: {all: t, men: m, women: w}

ages:
  dimensions: [age]
  cells: {all: 1, under_25: 2, under_18: 3, 18_to_19: 4, 20_to_21: 5, 22_to_24: 6, 25_and_over: 7,
          25_to_29: 8, 30_to_34: 9, 35_to_39: 10, 40_to_49: 11, 50_to_64: 12, 65_and_over: 13,
          unknown: 14}

home_states:
  dimensions: [home_state]
  cells: {
    all: 99, foreign: 90, unknown: [57, 98],
    AL: 1, AK: 2, AZ: 4, AR: 5, CA: 6, CO: 8, CT: 9, DE: 10, DC: 11, FL: 12, GA: 13, HI: 15,
    ID: 16, IL: 17, IN: 18, IA: 19, KS: 20, KY: 21, LA: 22, ME: 23, MD: 24, MA: 25, MI: 26,
    MN: 27, MS: 28, MO: 29, MT: 30, NE: 31, NV: 32, NH: 33, NJ: 34, NM: 35, NY: 36, NC: 37,
    ND: 38, OH: 39, OK: 40, OR: 41, PA: 42, RI: 44, SC: 45, SD: 46, TN: 47, TX: 48, UT: 49,
    VT: 50, VA: 51, WA: 53, WV: 54, WI: 55, WY: 56, AS: 60, FM: 64, GU: 66, MH: 68, MP: 69,
    PW: 70, PR: 72, VI: 78,
  }

first_time_students:
  dimensions: [student_level, recent_graduate]
  cells: {first_time: {all: efres01, "yes": efres02}}

twelve_month_levels:
  dimensions: [student_level]
  cells: {all: 1, undergraduate: 2, graduate: [3, 4]}

old_award_levels:
  dimensions: [award_level]
  cells: &award_levels
    all: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 17, 18, 19]
    certificate: [1, 2, 4]
    associate: 3
    bachelors: 5
    masters: 7
    doctorate: [9, 17, 18, 19]
    first_professional: 10
    graduate_certificate: [6, 8, 11]
    graduate_degree: [7, 9, 10, 17, 18, 19]

award_levels_2010:
  dimensions: [award_level]
  cells: &award_levels_2010
    <<: *award_levels
    research_doctorate: 17
    professional_doctorate: 18
    other_doctorate: 19

# In 2020 level 1 became 20 and 21; where a file still has 1, it is their subtotal.
award_levels_2020:
  dimensions: [award_level]
  cells:
    <<: *award_levels_2010
    all: [2, 3, 4, 5, 6, 7, 8, 17, 18, 19, 20, 21]
    certificate: [2, 4, 20, 21]

majors:
  dimensions: [major]
  cells: {first: 1, second: 2}

# Some files also hold subtotals of two and four digits, so only six-digit codes are added up.
fields:
  dimensions: [field]
  cells: {all: "99"}
  details: __.____

graduation_lines:
  dimensions: [cohort, outcome]
  cells:
    bachelors: {entered: 8, completed: 12, on_time: 13, within_five: [13, 14], transferred: 16}
    four_year: {entered: 2, completed: 3, transferred: 4}
    two_year: {entered: 29, completed: 30, on_time: 35, transferred: 33}

ranks:
  dimensions: [academic_rank]
  cells: {all: 7, professor: 1, associate_professor: 2, assistant_professor: 3, instructor: 4,
          lecturer: 5, no_rank: 6}

tenure:
  dimensions: [tenure]
  cells: {all: 0, tenured: 20, tenure_track: 30, non_tenure_track: 40, no_faculty_status: 50}

published_rates:
  dimensions: [student_level, residency]
  cells:
    undergraduate: &rates {all: 2, in_district: 1, in_state: 2, out_of_state: 3}
    first_time: *rates

graduate_prices:
  dimensions: [student_level, residency]
  cells:
    graduate:
      all: CASE WHEN control = 1 THEN tuition6 + fee6 ELSE tuition7 + fee7 END
      in_district: tuition5 + fee5
      in_state: tuition6 + fee6
      out_of_state: tuition7 + fee7

percentiles:
  dimensions: [percentile]
  cells: {p25: "25", p75: "75"}

median:
  dimensions: [percentile]
  cells: {p50: "50"}
