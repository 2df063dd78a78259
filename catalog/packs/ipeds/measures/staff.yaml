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
          cells: &occupations
            {all: [10000, 40000], instruction: 21000, research: 22000, public_service: 23000,
             library_and_student_services: 25000, management: 30000, business: 31000,
             computing_and_science: 32000, community_and_media: 33000, health_care: 34000,
             service: 35000, sales: 36000, office_support: 37000, maintenance: 38000,
             transportation: 39000, graduate_assistant: 40000,
             library: 26000, archivist: 26100, librarian: 26200, library_technician: 26300,
             other_library: 26400, student_affairs: 27000, teaching_assistant: 41000,
             research_assistant: 42000,
             other_assistant: [43000, 44000, 45000, 46000, 47000, 48000, 49000]}
    # The dictionary calls 1100 "All employees total", but graduate assistants are not in it.
    - table: eap
      years: -2011
      value: eaptot
      rows:
        eaprectp:
          dimensions: [occupation, attendance]
          cells:
            all: {all: [1100, 1106], full_time: 2100, part_time: [3100, 3106]}
            instruction:
              {all: [2110, 2120, 3110, 3120], full_time: [2110, 2120], part_time: [3110, 3120]}
            graduate_assistant: {all: 1106, part_time: 3106}
    - table: s_oc
      years: 2012-
      value: hr{}
      columns: race_and_sex
      rows:
        staffcat:
          dimensions: [attendance, occupation]
          cells:
            all:
              {all: [1100, 4400], instruction: 1210, research: 1220, public_service: 1230,
               library_and_student_services: 1250, library: 1260, librarian: 1262,
               student_affairs: 1270, management: 1300, business: 1310, computing_and_science: 1320,
               community_and_media: 1330, health_care: 1340, service: 1350, sales: 1360,
               office_support: 1370, maintenance: 1380, transportation: 1390,
               graduate_assistant: 4400, teaching_assistant: 4410, research_assistant: 4420}
            full_time:
              {all: 2100, instruction: 2210, research: 2220, public_service: 2230,
               library_and_student_services: 2250, library: 2260, librarian: 2262,
               student_affairs: 2270, management: 2300, business: 2310, computing_and_science: 2320,
               community_and_media: 2330, health_care: 2340, service: 2350, sales: 2360,
               office_support: 2370, maintenance: 2380, transportation: 2390}
            part_time:
              {all: [3100, 4400], instruction: 3210, research: 3220, public_service: 3230,
               library_and_student_services: 3250, library: 3260, librarian: 3262,
               student_affairs: 3270, management: 3300, business: 3310, computing_and_science: 3320,
               community_and_media: 3330, health_care: 3340, service: 3350, sales: 3360,
               office_support: 3370, maintenance: 3380, transportation: 3390,
               graduate_assistant: 4400, teaching_assistant: 4410, research_assistant: 4420}

fte_staff:
  title: Full-time-equivalent staff
  definition: >-
    The fall's full-time employees and a third of its part-time ones, as NCES derives it. Graduate
    assistants are left out unless they are asked for.
  assumption: A part-time employee counts as a third.
  unstated: {occupation: Graduate assistants are left out.}
  unit: employees
  period: fall
  who: employees
  subject: number of full-time-equivalent {who}
  says: "{where} had {figure} full-time-equivalent {who}"
  joint: idx_hr
  sources:
    - table: eap
      years: 2012-
      value: round(coalesce(eapft, 0) + coalesce(eappt, 0) / 3)
      rows: {eapcat: {dimensions: [occupation], cells: {<<: *occupations, all: 10000}}}
    - table: eap
      years: -2011
      value: round(CASE WHEN eaprectp < 3000 THEN eaptot ELSE eaptot / 3 END)
      rows:
        eaprectp:
          dimensions: [occupation]
          cells: {all: [2100, 3100], instruction: [2110, 2120, 3110, 3120]}

all_faculty:
  title: Faculty, full-time and part-time
  definition: >-
    All instructional staff on the payroll on November 1, medical schools included and graduate
    assistants left out.
  assumption: Faculty are all instructional staff, full-time and part-time, without graduate assistants.
  offers: [faculty]
  unit: staff
  period: fall
  who: instructional staff
  subject: number of {who}
  says: "{where} had {figure} {who}"
  joint: idx_hr
  inherent: {occupation: [instruction]}
  of: {measure: employees, filters: {occupation: instruction}}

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
