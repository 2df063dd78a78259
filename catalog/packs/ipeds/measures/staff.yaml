employees:
  title: Employees
  definition: >-
    Everyone on the payroll on November 1, full-time or part-time, by occupation. Graduate assistants
    are included, and so are the staff of system offices unless a level of college is chosen.
  unstated: {occupation: Employees include graduate assistants.}
  unit: employees
  period: fall
  who: employees
  subject: number of {who}
  says: "{where} had {figure} {who}"
  joint: idx_hr
  sources:
    - table: eap
      years: 2012-
      columns: {dimensions: [attendance], cells: {all: eaptot, full_time: eapft, part_time: eappt}}
      rows:
        eapcat:
          dimensions: [occupation]
          cells:
            {all: [10000, 40000], instruction: 21000, research: 22000, public_service: 23000,
             library_and_student_services: 25000, management: 30000, business: 31000,
             computing_and_science: 32000, community_and_media: 33000, health_care: 34000,
             service: 35000, sales: 36000, office_support: 37000, maintenance: 38000,
             transportation: 39000, graduate_assistant: 40000,
             library: 26000, archivist: 26100, librarian: 26200, library_technician: 26300,
             other_library: 26400, student_affairs: 27000, teaching_assistant: 41000,
             research_assistant: 42000,
             other_assistant: [43000, 44000, 45000, 46000, 47000, 48000, 49000]}
    - table: eap
      years: -2011
      value: eaptot
      rows:
        eaprectp:
          dimensions: [occupation, attendance]
          cells:
            all: {all: 1100, full_time: 2100, part_time: 3100}
            graduate_assistant: {all: 1106}

faculty:
  title: Full-time instructional staff
  definition: >-
    Full-time faculty and other instructional staff, medical schools included, by rank, tenure, sex
    and race. Degree-granting institutions with 15 or more full-time staff report it. Before 2012 it
    also covers research and public service faculty.
  assumption: Faculty are full-time instructional staff, medical schools included.
  unit: staff
  period: fall
  who: instructional staff
  inherent: &full_time {attendance: [full_time], occupation: [instruction]}
  subject: number of full-time {who}
  says: "{where} had {figure} full-time {who}"
  joint: idx_hr
  notes:
    - {text: Before fall 2012 the count includes research and public service faculty., years: -2011}
  sources:
    - table: s_sis
      years: 2012-
      rows: {facstat: tenure}
      columns:
        dimensions: [academic_rank]
        cells: {all: sistotl, professor: sisprof, associate_professor: sisascp,
                assistant_professor: sisastp, instructor: sisinst, lecturer: sislect, no_rank: sisnork}
    - table: s_is
      years: 2012-
      value: hr{}
      columns: race_and_sex
      rows:
        siscat:
          dimensions: [tenure, academic_rank]
          cells:
            all: {all: 1, professor: 101, associate_professor: 102, assistant_professor: 103,
                  instructor: 104, lecturer: 105, no_rank: 106}
            tenured: {all: 200, professor: 201, associate_professor: 202, assistant_professor: 203,
                      instructor: 204, lecturer: 205, no_rank: 206}
            tenure_track: {all: 300, professor: 301, associate_professor: 302,
                           assistant_professor: 303, instructor: 304, lecturer: 305, no_rank: 306}
            non_tenure_track: {all: 400, professor: 401, associate_professor: 402,
                               assistant_professor: 403, instructor: 404, lecturer: 405, no_rank: 406}
            no_faculty_status: {all: 500}
    # This part of the survey was optional in even years.
    - &old_faculty
      table: s_f
      years: odd 2009-2011
      value: hrtotl{}
      columns: sex
      rows:
        arank:
          dimensions: [tenure]
          cells:
            {all: 22, tenured: 7, tenure_track: 14, non_tenure_track: 21, no_faculty_status: 23}
    - <<: *old_faculty
      years: odd -2007
      value: staff{}
      columns: {dimensions: [sex], cells: {all: "24", men: "15", women: "16"}}

nonmedical_faculty:
  title: Full-time nonmedical instructional staff
  definition: >-
    Full-time instructional staff outside medical schools, on contracts of nine months or more.
    System offices are left out.
  unit: staff
  period: fall
  who: instructional staff
  inherent: *full_time
  subject: number of full-time {who} outside medical schools
  says: "{where} had {figure} full-time {who} outside medical schools"
  joint: idx_hr
  sources:
    - &staff {table: sal_is, years: 2012-, value: "satotl{}", columns: sex, rows: {arank: ranks},
              where: sector <> 0}
    - &old_staff {table: sal_a, years: -2011, value: "empcnt{}", columns: sex, rows: {arank: ranks},
                  where: contract = 4 AND sector <> 0}

faculty_salary:
  title: Average faculty salary
  definition: >-
    The average pay of full-time instructional staff outside medical schools, by rank and sex, with
    longer contracts equated to nine months.
  assumption: Salaries are for full-time staff outside medical schools, equated to nine months.
  unit: dollars
  period: academic_year
  who: instructional staff
  inherent: *full_time
  subject: average salary of {who}
  says: "{who} at {where} earned an average of {figure}"
  joint: idx_hr
  notes:
    - text: NCES changed how it equates contracts to nine months in 2012 and in 2016.
      across: [2012, 2016]
  of: {measure: salary_outlays}
  over: {measure: salaried_staff}

salary_total:
  title: Total instructional salary outlays
  definition: >-
    The combined base pay of full-time instructional staff outside medical schools, as paid, not
    equated to nine months.
  assumption: Outlays are the base pay of full-time staff outside medical schools, without benefits.
  unit: dollars
  period: academic_year
  who: instructional staff
  inherent: *full_time
  subject: total of full-time salaries paid to {who}
  says: "{where} paid {figure} in full-time salaries to {who}"
  joint: idx_hr
  sources:
    - {table: sal_is, years: 2012-, value: "saoutl{}", columns: sex, rows: {arank: ranks}}
    - {<<: *old_staff, value: "outlay{}", where: "contract IN (1, 2)"}

salary_outlays:
  title: Salary outlays, equated to nine months
  listed: false
  unit: dollars
  period: academic_year
  sources:
    - {table: sal_is, years: 2016-, value: "saeq9o{}", columns: sex, rows: {arank: ranks}}
    - {table: sal_is, years: 2012-2015, value: "9.0 * saoutl{}", columns: sex, rows: {arank: ranks}}
    - {<<: *old_staff, value: "outlay{}", where: contract = 4}

# From 2012 to 2015 the average is nine times the outlay for each month worked.
salaried_staff:
  title: Staff with salaries
  listed: false
  unit: staff
  period: academic_year
  sources:
    - {<<: *staff, years: 2016-, where: null}
    - {<<: *staff, years: 2012-2015, value: "samnth{}", where: null}
    - {<<: *old_staff, where: contract = 4}
