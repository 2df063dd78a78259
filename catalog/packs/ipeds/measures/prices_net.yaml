# Net price moved to the COST tables in 2024.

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
    inherent: {student_level: [undergraduate, first_time], attendance: [full_time]}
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
