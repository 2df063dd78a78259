# What the rules for free SQL know about IPEDS. The format is in docs/sql.md.

entity: unitid
directory: hd
names: [unitid, instnm, ialias, opeid]

population:
  columns: [pset4flg, deggrant, stabbr, city, zip, countycd, countynm, cbsa, f1syscod, f1sysnam]
  advice: >-
    This is not limited to a population, so it may include territories and institutions outside the
    federal aid programs. NCES's national figures leave both out (fips <= 56 and pset4flg 1 or 3;
    before 2010, only 1).

# The usual population names these codes, whether or not a year has rows with them.
usual_codes: {pset4flg: [3], sector: [0]}

# Logical imputation, ratio adjustment, group median, nearest neighbor, carry forward.
imputed: [J, K, L, N, P]

averages: 'average|percentile|\bratio\b|\bper\b'

units:
  'percentile|\bratio\b|score|hours|months|\bid\b': null
  '^percent|percent of|percentage|\brates?\b|yield': percent
  '^(total )?number': null
  'amount|salary|outlay|price|tuition|\bfees?\b|charge': dollars

families:
  ef_a:
    unit: students
    nesting:
      - also: [line, section, lstudy]
        trees:
          efalevel: &levels
            total: 1
            parts:
              2: [3, 11, 71, 22, 42]  # undergraduates
              3: [4, 5, 23, 43]
              4: [24, 44]
              5: [19, 20, 25, 45]
              11: [31, 51]
              12: [32, 52]  # graduate students
              16: [36, 56]  # first-professional students, to 2008
              19: [39, 59]
              20: [40, 60]
              21: [22, 32, 36]  # full time
              22: [23, 31, 72]
              23: [24, 25]
              25: [39, 40]
              41: [42, 52, 56]  # part time
              42: [43, 51, 73]
              43: [44, 45]
              45: [59, 60]
              71: [72, 73]
  ef_cp:
    unit: students
    nesting:
      - also: [efciplev, line, section]
        trees: {lstudy: *levels}
  ef_a_dist:
    unit: students
    nesting:
      - trees: {efdelev: *levels}
  ef_b:
    unit: students
    nesting:
      - also: [line]
        trees:
          efbage: {total: 1, parts: {2: [3, 4, 5, 6], 7: [8, 9, 10, 11, 12, 13]}}
      - trees: {lstudy: {total: 1}}
  ef_c:
    unit: students
    nesting:
      - also: [line]
        trees:
          efcstate:
            total: 99
            parts:
              58: [1, 2, 4, 5, 6, 8, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
                   26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 44, 45, 46,
                   47, 48, 49, 50, 51, 53, 54, 55, 56, 57]
              89: [60, 64, 66, 68, 69, 70, 72, 78]
  ef_d: {unit: students}
  ef:
    unit: students
    nesting:
      - trees:
          eflevel: {total: 10, parts: {20: [30, 40], 30: [31, 34], 34: [35, 36], 50: [60, 70]}}
  effy:
    unit: students
    nesting:
      # From 2020 effyalev tells the rows apart, and effylev is -2 on the finer ones.
      - also: [effylev, lstudy]
        trees: {effyalev: *levels}
      - also: [effyalev, lstudy]
        trees: {effylev: {total: 1}}
  effy_dist:
    unit: students
    nesting:
      - trees: {effydlev: *levels}
  efia: {unit: students}

  c_a:
    unit: awards
    nesting:
      # NCES's Access databases add subtotals by field (14, 14.01) and by award level.
      - trees: {cipcode: {total: 99, prefixes: [2, 5]}}
      - trees:
          awlevel:
            total: 15
            parts:
              1: [20, 21]
              12: [3, 5, 7, 9, 10, 17, 18, 19]
              13: [1, 2, 4]
              14: [6, 8, 11]
      - caution: >-
          This adds second majors to first majors, so a double major counts twice. NCES counts
          degrees by first major (majornum = 1).
        trees: {majornum: {}}
  c_b: {unit: students}
  c_c:
    unit: students
    nesting:
      - caution: A student who finished at two award levels is counted at each of them.
        trees: {awlevelc: {}}
  c_dep:
    unit: programs
    nesting:
      - trees: {cipcode: {total: 99, prefixes: [2, 5]}}

  gr:
    unit: students
    nesting:
      - also: [chrtstat, section, cohort, line]
        trees:
          grtype:
            parts:
              1: [2, 40, 6, 18]  # four-year institutions
              2: [3, 4, 5, 41, 42, 8, 20]
              3: [9, 21]
              4: [16, 25]
              5: [17, 26]
              40: [7, 19]
              41: [43, 45]
              42: [44, 46]
              6: [7, 8]  # their bachelor's seekers
              8: [9, 16, 17, 43, 44]
              9: [10, 11, 12]
              12: [13, 14, 15]
              18: [19, 20]  # their other students
              20: [21, 25, 26, 45, 46]
              21: [22, 23, 24]
              27: [28, 29]  # two-year institutions
              29: [30, 33, 34, 47, 48]
              30: [31, 32, 35]
              31: [36]
              32: [37]
              35: [36, 37]
  gr_l2: {unit: students}
  gr_pell_ssl:
    unit: students
    nesting:
      - trees: {psgrtype: {parts: {1: [2, 3]}}}
  om:
    unit: students
    nesting:
      - trees:
          omchrt:
            total: 50
            parts:
              10: [11, 12]
              20: [21, 22]
              30: [31, 32]
              40: [41, 42]
              51: [11, 21, 31, 41]
              52: [12, 22, 32, 42]

  f_f1a: {unit: dollars}
  f_f2: {unit: dollars}
  f_f3: {unit: dollars}
  ic_ay: {unit: dollars}

  eap:
    unit: employees
    nesting:
      - also: [eapcat]
        trees:
          occupcat: &occupations
            parts:
              100: [200, 250, 300, 310, 320, 330, 340, 350, 360, 370, 380, 390]
              200: [210, 220, 230]
              210: [211, 215]
              211: [212, 213, 214]
              250: [260, 270]
              260: [261, 262, 263, 264]
              400: [410, 420, 430, 440, 450, 460, 470, 480, 490]  # graduate assistants
          facstat: &faculty_status
            total: 0
            parts: {10: [20, 30, 40], 40: [41, 42, 43], 41: [44, 45]}
      - also: [eaprectp]  # to 2011
        trees:
          ftpt: {total: 1}
          fstat: {total: 0, parts: {1: [2, 3, 4]}}
          functcd:
            total: 10
            parts: {17: [18, 19, 20, 21], 22: [23, 13, 14], 23: [11, 12], 24: [22, 15, 16]}
  s_oc:
    unit: employees
    nesting:
      - also: [staffcat, sabdtype]
        trees: {occupcat: *occupations, ftpt: {parts: {1: [2, 3]}}}
  s_nh:
    unit: employees
    nesting:
      - also: [snhcat, sgtype]
        trees: {occupcat: *occupations, facstat: *faculty_status}
  s_is:
    unit: employees
    nesting:
      - also: [siscat]
        trees: {facstat: *faculty_status, arank: {total: 0}}
  s_sis:
    unit: employees
    nesting:
      - trees: {facstat: *faculty_status}
  s_f:  # to 2011
    unit: employees
    nesting:
      - trees:
          arank:
            total: 22
            parts: {7: [1, 2, 3, 4, 5, 6], 14: [8, 9, 10, 11, 12, 13], 21: [15, 16, 17, 18, 19, 20]}
  s_g:  # to 2011
    unit: employees
    nesting:
      - trees:
          sgtype: {total: 1, parts: {2: [3, 4, 5, 15], 6: [7, 10], 7: [8, 9], 10: [11, 12, 13, 14]}}
  s_cn:  # to 2011
    unit: employees
    nesting:
      - also: [line]
        trees:
          scnlevel:
            total: 1
            parts:
              2: [11, 70]
              3: [71]
              4: [29, 72]
              5: [37, 73]
              6: [45, 74]
              7: [51, 75]
              8: [57, 76]
              9: [63, 77]
              10: [11, 80, 81]
              69: [70, 71, 82, 83]
              78: [4, 5, 80, 82]
              79: [6, 7, 8, 9, 81, 83]
              80: [29, 37]
              81: [45, 51, 57, 63]
              82: [72, 73]
              83: [74, 75, 76, 77]
  sal_is:
    unit: employees
    nesting:
      - trees: &ranks {arank: {total: 7}}
  sal_a: &salaries  # to 2011
    unit: employees
    nesting:
      - trees: *ranks
      - trees: {contract: {total: 4}}
  sal_faculty: *salaries
  sal_a_lt9: *salaries
