# Charges and net price moved to the COST tables in 2024.

tuition:
  title: Average tuition and fees
  definition: >-
    A year's tuition and required fees for a full-time student, before aid: the unweighted mean over
    institutions that charge by the academic year, as in NCES's Trend Generator. One institution's
    figure is its published price.
  assumption: The average is unweighted, so a small college counts as much as a large one.
  instead: [{alone: true, use: published_tuition}]
  <<: &price
    unit: dollars
    period: academic_year
    aggregate: mean
    one_per_entity: true
    who: students
    defaults: {student_level: undergraduate}
    inherent: {attendance: [full_time]}
    unstated: {residency: Public colleges' prices are for in-state students.}
  subject: average price of tuition and fees for {who}
  says: tuition and fees for {who} averaged {figure} at {where}
  sources:
    - &undergraduate
      table: ic_ay
      years: -2023
      value: nullif({}, 0)
      columns:
        dimensions: [student_level, residency]
        cells:
          undergraduate:
            all: CASE WHEN control = 1 THEN tuition2 + fee2 ELSE tuition3 + fee3 END
            in_district: tuition1 + fee1
            in_state: tuition2 + fee2
            out_of_state: tuition3 + fee3
    - {<<: *undergraduate, table: cost1, years: 2024-}
    - &graduate {table: ic_ay, years: -2023, value: "nullif({}, 0)", columns: graduate_prices}
    - &graduate_2024 {<<: *graduate, table: cost1, years: 2024-}

published_tuition:
  title: Published tuition and fees
  definition: >-
    The sticker price for a full-time, first-time undergraduate, before aid; for graduate students,
    the institution's average charge. A group's figure is the unweighted mean.
  <<: *price
  subject: "{average}published price of tuition and fees for {who}"
  sources:
    - &published
      table: ic_ay
      years: -2023
      columns:
        dimensions: [student_level, residency]
        cells:
          undergraduate: &rates
            {all: chg2ay3, in_district: chg1ay3, in_state: chg2ay3, out_of_state: chg3ay3}
          first_time: *rates
    - {<<: *published, table: cost1, years: 2024-}
    - *graduate
    - *graduate_2024

room_and_board:
  title: Room and board
  definition: >-
    The published price of a year's food and housing on campus. A group's figure is the unweighted
    mean.
  unit: dollars
  period: academic_year
  aggregate: mean
  one_per_entity: true
  inherent: &freshmen {student_level: [undergraduate, first_time], attendance: [full_time]}
  subject: "{average}price of room and board on campus"
  sources:
    - {table: ic_ay, years: -2023, value: chg5ay3}
    - {table: cost1, years: 2024-, value: chg5ay3}

cost_of_attendance:
  title: Total price on campus
  definition: >-
    The published cost of attendance for a freshman living on campus: tuition, fees, books, food,
    housing and other expenses, before aid. A group's figure is the unweighted mean.
  <<: *price
  defaults: {}
  inherent: *freshmen
  subject: "{average}total price for {who} living on campus"
  sources:
    - &total
      table: ic_ay
      years: -2023
      value: "{} + chg4ay3 + chg5ay3 + chg6ay3"
      columns: {dimensions: [residency], cells: *rates}
    - {<<: *total, table: cost1, years: 2024-}

net_price:
  title: Average net price
  definition: >-
    The cost of attendance less grants, for full-time, first-time undergraduates who got grants (by
    income, those who got federal aid). Public institutions report it for in-state students. A
    group's figure is weighted by the number of such students.
  instead: [{alone: true, use: own_net_price}]
  <<: &net_price
    unit: dollars
    period: past_year
    assumption: >-
      Net price is for full-time freshmen with grants (by income, with federal aid); at public
      colleges, in-state ones.
    who: students
    inherent: *freshmen
    subject: average net price[ for {who}]
    joint: idx_sfa
  notes: [{text: Each college's net price is weighted by its number of such students.}]
  of: {measure: net_price_paid}
  over: {measure: net_price_students}

own_net_price:
  title: Average net price
  listed: false
  <<: *net_price
  definition: The cost of attendance less grants, as the institution reports it.
  aggregate: mean
  one_per_entity: true
  sources:
    - &own_net_price
      table: sfa
      years: 2009-2023
      columns:
        dimensions: [income]
        cells:
          all: coalesce(npist2, npgrn2)
          up_to_30k: coalesce(npis412, npt412)
          30k_to_48k: coalesce(npis422, npt422)
          48k_to_75k: coalesce(npis432, npt432)
          75k_to_110k: coalesce(npis442, npt442)
          over_110k: coalesce(npis452, npt452)
    - {<<: *own_net_price, table: cost2, years: 2024-}
    - {<<: *own_net_price, table: cost2_netprice, years: 2024-}

# NCES's Access database splits COST2 in two, with the prices apart from the numbers of students.
net_price_paid:
  title: Net price paid by all students
  listed: false
  unit: dollars
  period: past_year
  sources:
    - &paid
      table: sfa
      years: 2009-2023
      columns:
        dimensions: [income]
        cells:
          all: coalesce(1.0 * npist2 * gistn2, 1.0 * npgrn2 * grntn2)
          up_to_30k: coalesce(1.0 * npis412 * gis4n12, 1.0 * npt412 * grn4n12)
          30k_to_48k: coalesce(1.0 * npis422 * gis4n22, 1.0 * npt422 * grn4n22)
          48k_to_75k: coalesce(1.0 * npis432 * gis4n32, 1.0 * npt432 * grn4n32)
          75k_to_110k: coalesce(1.0 * npis442 * gis4n42, 1.0 * npt442 * grn4n42)
          over_110k: coalesce(1.0 * npis452 * gis4n52, 1.0 * npt452 * grn4n52)
    - {<<: *paid, table: cost2, years: 2024-}
    - {<<: *paid, table: cost2_netprice, beside: cost2_financialaid, years: 2024-}

net_price_students:
  title: Students with a net price
  listed: false
  unit: students
  period: past_year
  sources:
    - &students
      table: sfa
      years: 2009-2023
      columns:
        dimensions: [income]
        cells:
          all: CASE WHEN npist2 IS NOT NULL THEN gistn2 WHEN npgrn2 IS NOT NULL THEN grntn2 END
          up_to_30k: coalesce(gis4n12, grn4n12)
          30k_to_48k: coalesce(gis4n22, grn4n22)
          48k_to_75k: coalesce(gis4n32, grn4n32)
          75k_to_110k: coalesce(gis4n42, grn4n42)
          over_110k: coalesce(gis4n52, grn4n52)
    - {<<: *students, table: cost2, years: 2024-}
    - {<<: *students, table: cost2_netprice, beside: cost2_financialaid, years: 2024-}
