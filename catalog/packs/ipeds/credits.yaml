# What follows "IPEDS" in a printed credit. A family (ic_ay) takes its own entry, or else that of
# its survey (ic). The year that is printed is the file's.
surveys:
  hd: directory
  successors: directory
  closures: directory
  openings: directory
  flags: response status
  customcgids: comparison groups
  ic: institutional characteristics
  ic_ay: student charges
  ic_py: student charges
  drvic: student charges
  cost1: student charges
  drvcost: student charges
  cost2: student financial aid
  sfa: student financial aid
  sfav: student financial aid
  adm: admissions
  drvadm: admissions
  ef: fall enrollment
  drvef: fall enrollment
  effy: 12-month enrollment
  efia: 12-month enrollment
  drvef12: 12-month enrollment
  c: completions
  drvc: completions
  gr: graduation rates
  gr200: graduation rates
  drvgr: graduation rates
  om: outcome measures
  drvom: outcome measures
  f: finance
  drvf: finance
  al: academic libraries
  drval: academic libraries
  eap: human resources
  s: human resources
  sal: human resources
  drvhr: human resources

# Credited only when a figure comes from nothing else.
supporting: [hd, flags, successors]
# Every college that takes federal student aid must report.
census: true
