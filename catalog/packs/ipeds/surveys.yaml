# What the files of each IPEDS survey hold. A table takes the entry of its family (gr_l2 for
# gr2021_l2) or else that of its survey (gr); a file of no listed survey is not loaded.
#
#   title    used where no dictionary gives one
#   period   in words; {0} is the file's year, {-6} six years earlier, {-1..} the span "2020-21"
#   final    NCES never revises the table

hd: {title: Directory information, period: "fall {0}", final: true}
flags: {title: Response status for all survey components, period: "the {0..} collection"}
customcgids: {title: Custom comparison groups, period: "fall {0}"}
ic: {title: Institutional characteristics, period: "fall {0}"}
ic_ay:
  title: Student charges for academic year programs
  period: "fall {0} (academic year {0..})"
  final: true
ic_py:
  title: Student charges by program
  period: "fall {0} (academic year {0..})"
  final: true
drvic: {title: Derived cost of attendance, period: "fall {0} (academic year {0..})"}
cost1: {title: Student charges, period: "fall {0} (academic year {0..})"}
cost2: {title: Financial aid and net price, period: "aid year {-1..}"}
drvcost: {title: Derived cost of attendance, period: "fall {0} (academic year {0..})"}

adm: {title: Admissions and test scores, period: "fall {0}"}
drvadm: {title: Derived admissions rates, period: "fall {0}"}

ef: {title: Fall enrollment, period: "fall {0}"}
ef_a: {title: "Fall enrollment by race, sex, attendance and level", period: "fall {0}"}
ef_a_dist: {title: Fall enrollment by distance education status, period: "fall {0}"}
ef_b: {title: Fall enrollment by age, period: "fall {0}"}
ef_c: {title: Residence of first-time students, period: "fall {0}"}
ef_d: {title: Retention rates and student-to-faculty ratio, period: "fall {0}"}
drvef: {title: Derived fall enrollment, period: "fall {0}"}
effy: {title: 12-month unduplicated headcount, period: "July {-1} to June {0}"}
efia: {title: 12-month instructional activity, period: "July {-1} to June {0}"}
drvef12: {title: Derived 12-month enrollment, period: "July {-1} to June {0}"}

c: {title: Completions, period: "July {-1} to June {0}"}
c_a: {title: Awards by program and level, period: "July {-1} to June {0}"}
drvc: {title: Derived completions, period: "July {-1} to June {0}"}

sfa: {title: Student financial aid and net price, period: "aid year {-1..}"}
sfav: {title: Military and veterans' benefits, period: "aid year {-1..}"}

gr:
  title: Graduation rates within 150% of normal time
  period: "students who entered in {-6} (four-year colleges) or {-3} (two-year)"
gr_l2:
  title: Graduation rates at less-than-two-year institutions
  period: "students who entered in {-3}"
gr200:
  title: Graduation rates within 200% of normal time
  period: "students who entered in {-8} (four-year colleges) or {-4} (others)"
drvgr:
  title: Derived graduation rates
  period: "students who entered in {-6} (four-year colleges) or {-3} (others)"
om: {title: Outcome measures, period: "students who entered in {-8..}"}
drvom: {title: Derived outcome measures, period: "students who entered in {-8..}"}

f: {title: Finance, period: "fiscal {0}"}
f_f1a: {title: Finance of public institutions (GASB), period: "fiscal {0}"}
f_f2: {title: Finance of nonprofit and public institutions using FASB, period: "fiscal {0}"}
f_f3: {title: Finance of for-profit institutions, period: "fiscal {0}"}
drvf: {title: Derived finance, period: "fiscal {0}"}
al: {title: Academic libraries, period: "fiscal {0}"}
drval: {title: Derived academic library indicators, period: "fiscal {0}"}

eap: {title: Employees by assigned position, period: "fall {0}"}
s: {title: Fall staff, period: "fall {0}"}
sal: {title: Salaries, period: "fall {0} (academic year {0..})"}
drvhr: {title: Derived human resources, period: "fall {0}"}
