# Charges moved to the COST tables in 2024.

tuition:
  title: Average tuition and fees
  definition: >-
    A year's tuition and required fees for a full-time student, before aid: the unweighted mean over
    institutions that charge by the academic year, as in NCES's Trend Generator. One institution's
    figure is its published price.
  assumption: &unweighted The average is unweighted, so a small college counts as much as a large one.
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

# The two parts of `tuition`, over the same institutions.
tuition_only:
  title: Tuition without fees
  definition: >-
    A year's tuition alone. One institution's figure is its published price, from 2009-10 on; a
    group's is the unweighted mean.
  assumption: *unweighted
  instead: [{alone: true, use: published_tuition_only}]
  <<: *price
  subject: average price of tuition without fees for {who}
  says: tuition without fees for {who} averaged {figure} at {where}
  sources:
    - &tuition
      table: ic_ay
      years: -2023
      where: tuition3 + fee3 > 0
      columns:
        dimensions: [student_level, residency]
        cells:
          undergraduate:
            all: CASE WHEN control = 1 THEN tuition2 ELSE tuition3 END
            in_district: tuition1
            in_state: tuition2
            out_of_state: tuition3
    - {<<: *tuition, table: cost1, years: 2024-}
    - &graduate_tuition
      table: ic_ay
      years: -2023
      where: tuition7 + fee7 > 0
      columns:
        dimensions: [student_level, residency]
        cells:
          graduate:
            all: CASE WHEN control = 1 THEN tuition6 ELSE tuition7 END
            in_district: tuition5
            in_state: tuition6
            out_of_state: tuition7
    - &graduate_tuition_2024 {<<: *graduate_tuition, table: cost1, years: 2024-}

published_tuition_only:
  title: Published tuition without fees
  definition: >-
    A year's tuition alone as published for a full-time, first-time undergraduate; for graduate
    students, the institution's average charge.
  listed: false
  <<: *price
  subject: "{average}published price of tuition without fees for {who}"
  sources:
    - {table: ic_ay, years: 2009-2023, value: "chg{}at3", columns: published_rates}
    - {table: cost1, years: 2024-, value: "chg{}at3", columns: published_rates}
    - *graduate_tuition
    - *graduate_tuition_2024

required_fees:
  title: Required fees
  definition: >-
    A year's mandatory fees, apart from tuition. One institution's figure is its published price,
    from 2009-10 on; a group's is the unweighted mean, zeros included.
  assumption: *unweighted
  instead: [{alone: true, use: published_required_fees}]
  <<: *price
  subject: average amount of required fees for {who}
  says: required fees for {who} averaged {figure} at {where}
  sources:
    - &fee
      table: ic_ay
      years: -2023
      where: tuition3 + fee3 > 0
      columns:
        dimensions: [student_level, residency]
        cells:
          undergraduate:
            all: CASE WHEN control = 1 THEN fee2 ELSE fee3 END
            in_district: fee1
            in_state: fee2
            out_of_state: fee3
    - {<<: *fee, table: cost1, years: 2024-}
    - &graduate_fee
      table: ic_ay
      years: -2023
      where: tuition7 + fee7 > 0
      columns:
        dimensions: [student_level, residency]
        cells:
          graduate:
            all: CASE WHEN control = 1 THEN fee6 ELSE fee7 END
            in_district: fee5
            in_state: fee6
            out_of_state: fee7
    - &graduate_fee_2024 {<<: *graduate_fee, table: cost1, years: 2024-}

published_required_fees:
  title: Published required fees
  definition: >-
    A year's mandatory fees as published for a full-time, first-time undergraduate; for graduate
    students, the institution's average charge.
  listed: false
  <<: *price
  subject: "{average}published amount of required fees for {who}"
  sources:
    - {table: ic_ay, years: 2009-2023, value: "chg{}af3", columns: published_rates}
    - {table: cost1, years: 2024-, value: "chg{}af3", columns: published_rates}
    - *graduate_fee
    - *graduate_fee_2024

room_and_board:
  title: Room and board
  definition: >-
    The published price of a year's food and housing on campus. A group's figure is the unweighted
    mean.
  <<: &living
    unit: dollars
    period: academic_year
    aggregate: mean
    one_per_entity: true
    inherent: &freshmen {student_level: [undergraduate, first_time], attendance: [full_time]}
  subject: "{average}price of room and board on campus"
  sources:
    - {table: ic_ay, years: -2023, value: chg5ay3}
    - {table: cost1, years: 2024-, value: chg5ay3}

off_campus_room_and_board:
  title: Off-campus room and board
  definition: >-
    The institution's estimate of a year's food and housing off campus, not with family. A group's
    figure is the unweighted mean.
  <<: *living
  subject: "{average}estimated cost of room and board off campus"
  sources:
    - {table: ic_ay, years: -2023, value: chg7ay3}
    - {table: cost1, years: 2024-, value: chg7ay3}

books_and_supplies:
  title: Books and supplies
  definition: >-
    The institution's estimate of a year's books and supplies. A group's figure is the unweighted
    mean.
  <<: *living
  subject: "{average}estimated cost of books and supplies"
  sources:
    - {table: ic_ay, years: -2023, value: chg4ay3}
    - {table: cost1, years: 2024-, value: chg4ay3}

cost_of_attendance:
  title: Total price on campus
  definition: >-
    The published cost of attendance for a freshman living on campus: tuition, fees, books, food,
    housing and other expenses, before aid. A group's figure is the unweighted mean.
  <<: *price
  defaults: {}
  inherent: *freshmen
  assumption: The total price is for a freshman living on campus, before aid.
  subject: "{average}total price for {who} living on campus"
  sources:
    - &total
      table: ic_ay
      years: -2023
      value: "{} + chg4ay3 + chg5ay3 + chg6ay3"
      columns: {dimensions: [residency], cells: *rates}
    - {<<: *total, table: cost1, years: 2024-}

off_campus_cost_of_attendance:
  title: Total price off campus
  definition: >-
    The published cost of attendance for a freshman living off campus, not with family, before aid.
    A group's figure is the unweighted mean.
  <<: *price
  defaults: {}
  inherent: *freshmen
  subject: "{average}total price for {who} living off campus"
  sources:
    - &off_campus {<<: *total, value: "{} + chg4ay3 + chg7ay3 + chg8ay3"}
    - {<<: *off_campus, table: cost1, years: 2024-}

tuition_room_and_board:
  title: Tuition, fees, room and board
  definition: >-
    The published price of tuition, fees, food and housing for a freshman living on campus, before
    aid, without books or other expenses. A group's figure is the unweighted mean.
  offers: [cost_of_attendance]
  <<: *price
  defaults: {}
  inherent: *freshmen
  subject: "{average}price of tuition, fees, room and board for {who}"
  sources:
    - &billed {<<: *total, value: "{} + chg5ay3"}
    - {<<: *billed, table: cost1, years: 2024-}

application_fee:
  title: Application fee
  definition: The charge to apply. A group's figure is the unweighted mean, zeros included.
  <<: *living
  who: students
  defaults: {student_level: undergraduate}
  inherent: {}
  subject: "{average}application fee for {who}"
  notes: [{text: The average counts colleges that charge no fee., groups: true}]
  sources:
    - &application_fee
      table: ic
      years: -2023
      columns:
        dimensions: [student_level]
        cells: {undergraduate: applfeeu, first_time: applfeeu, graduate: applfeeg}
    - {<<: *application_fee, table: cost1, years: 2024-}
