# Each college's price counts once for each of its full-time-equivalent undergraduates that fall.

weighted_tuition:
  title: Tuition and fees, weighted by students
  definition: >-
    The price of tuition and fees that the average full-time undergraduate faces before aid: each
    institution's charge, weighted by its fall FTE undergraduates.
  <<: &weighted
    assumption: Each college's price is weighted by its full-time-equivalent undergraduates.
    unit: dollars
    period: academic_year
    who: students
    inherent: {student_level: [undergraduate], attendance: [full_time]}
    unstated: {residency: Public colleges' prices are for students from their own district.}
  offers: [tuition]
  subject: student-weighted average price of tuition and fees for {who}
  of: {measure: tuition_faced}
  over: {measure: students_facing_tuition, without: [residency]}

weighted_total_price:
  title: Tuition, fees, room and board, weighted by students
  definition: >-
    The price of tuition, fees, food and housing that the average full-time undergraduate faces
    before aid, at institutions with campus housing, weighted by fall FTE undergraduates.
  <<: *weighted
  offers: [tuition_room_and_board]
  subject: student-weighted average price of tuition, fees, room and board for {who}
  of: {measure: total_price_faced}
  over: {measure: students_facing_total_price, without: [residency]}

students_facing_tuition:
  title: FTE undergraduates at institutions with a price
  listed: false
  unit: students
  period: academic_year
  sources:
    - &students
      table: ef_a
      beside: ic_ay
      years: 2008-2023
      where: efalevel IN (22, 42) AND tuition1 + fee1 > 0
      value: >-
        eftotlt * CASE WHEN efalevel = 22 THEN 1 WHEN sector = 1 THEN 0.403543
        WHEN sector IN (2, 3) THEN 0.392857 WHEN sector IN (4, 7) THEN 0.335737 ELSE 0.397058 END
    - {<<: *students, beside: cost1, years: 2024-}

tuition_faced:
  title: Tuition and fees faced by all undergraduates
  listed: false
  unit: dollars
  period: academic_year
  sources:
    - &tuition
      <<: *students
      value: &faced >-
        ({}) * eftotlt * CASE WHEN efalevel = 22 THEN 1 WHEN sector = 1 THEN 0.403543
        WHEN sector IN (2, 3) THEN 0.392857 WHEN sector IN (4, 7) THEN 0.335737 ELSE 0.397058 END
      columns:
        dimensions: [residency]
        cells: {all: tuition1 + fee1, in_district: tuition1 + fee1, in_state: tuition2 + fee2,
                out_of_state: tuition3 + fee3}
    - {<<: *tuition, beside: cost1, years: 2024-}

students_facing_total_price:
  title: FTE undergraduates at institutions with a price for housing
  listed: false
  unit: students
  period: academic_year
  sources:
    - &housed {<<: *students, where: "efalevel IN (22, 42) AND tuition1 + fee1 > 0 AND chg5ay3 > 0"}
    - {<<: *housed, beside: cost1, years: 2024-}

total_price_faced:
  title: Tuition, fees, room and board faced by all undergraduates
  listed: false
  unit: dollars
  period: academic_year
  sources:
    - &total
      <<: *housed
      value: *faced
      columns:
        dimensions: [residency]
        cells: {all: tuition1 + fee1 + chg5ay3, in_district: tuition1 + fee1 + chg5ay3,
                in_state: tuition2 + fee2 + chg5ay3, out_of_state: tuition3 + fee3 + chg5ay3}
    - {<<: *total, beside: cost1, years: 2024-}
