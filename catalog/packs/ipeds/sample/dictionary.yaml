# The sample's dictionary: NCES's column names and codes. A column is a title, or a title and codes.

unitid: Unique identification number of the institution
instnm: Institution (entity) name
ialias: Institution name alias
city: City location of institution
stabbr: [State abbreviation, {AL: Alabama, CA: California, GA: Georgia, MA: Massachusetts,
  MT: Montana, NY: New York, OH: Ohio, TX: Texas, PR: Puerto Rico}]
zip: ZIP code
fips: [FIPS state code, {1: Alabama, 6: California, 13: Georgia, 25: Massachusetts, 30: Montana,
  36: New York, 39: Ohio, 48: Texas, 72: Puerto Rico}]
obereg: [Bureau of Economic Analysis (BEA) regions, {1: New England, 2: Mid East, 3: Great Lakes,
  5: Southeast, 6: Southwest, 7: Rocky Mountains, 8: Far West, 9: Other U.S. jurisdictions}]
opeid: Office of Postsecondary Education (OPE) ID Number
sector:
  - Sector of institution
  - 0: Administrative Unit
    1: Public, 4-year or above
    2: Private not-for-profit, 4-year or above
    3: Private for-profit, 4-year or above
    4: Public, 2-year
    5: Private not-for-profit, 2-year
    6: Private for-profit, 2-year
    7: Public, less-than 2-year
    8: Private not-for-profit, less-than 2-year
    9: Private for-profit, less-than 2-year
iclevel: [Level of institution, {1: Four or more years, 2: At least 2 but less than 4 years,
  3: Less than 2 years (below associate)}]
control: [Control of institution, {1: Public, 2: Private not-for-profit, 3: Private for-profit}]
hloffer: [Highest level of offering, {2: "At least 1, but less than 2 academic yrs",
  3: Associate's degree, 5: Bachelor's degree, 9: Doctor's degree}]
deggrant: [Degree-granting status, {1: Degree-granting,
  2: "Nondegree-granting, primarily postsecondary"}]
hbcu: [Historically Black College or University, {1: "Yes", 2: "No"}]
tribal: [Tribal college, {1: "Yes", 2: "No"}]
landgrnt: [Land Grant Institution, {1: Land Grant Institution, 2: Not a Land Grant Institution}]
locale: [Degree of urbanization (Urban-centric locale), {11: "City: Large", 12: "City: Midsize",
  13: "City: Small", 21: "Suburb: Large", 22: "Suburb: Midsize", 31: "Town: Fringe",
  32: "Town: Distant", 33: "Town: Remote", 41: "Rural: Fringe", 42: "Rural: Distant",
  43: "Rural: Remote"}]
act: [Status of institution, {A: Active - institution active, D: Delete out of business}]
newid: UNITID for merged schools
deathyr: [Year institution was deleted from IPEDS, {2021: "2021", -2: Not applicable}]
closedat: Date institution closed
cyactive: [Institution is active in current year, {1: "Yes",
  3: "No, closed, combined, or out-of-scope"}]
pset4flg: [Postsecondary and Title IV institution indicator, {1: Title IV postsecondary institution,
  9: Institution is not active in current universe}]
instcat:
  - Institutional category
  - 2: Degree-granting, primarily baccalaureate or above
    4: Degree-granting, associate's and certificates
    6: Nondegree-granting, sub-baccalaureate
    -2: Not applicable
instsize: [Institution size category, {1: "Under 1,000", 2: "1,000 - 4,999", 3: "5,000 - 9,999",
  4: "10,000 - 19,999", 5: "20,000 and above", -2: Not applicable}]
c18basic:
  - "Carnegie Classification 2018: Basic"
  - &carnegie
    1: "Associate's Colleges: High Transfer-High Traditional"
    2: "Associate's Colleges: High Transfer-Mixed Traditional/Nontraditional"
    5: "Associate's Colleges: Mixed Transfer/Career & Technical-Mixed Traditional/Nontraditional"
    7: "Associate's Colleges: High Career & Technical-High Traditional"
    8: "Associate's Colleges: High Career & Technical-Mixed Traditional/Nontraditional"
    10: "Special Focus Two-Year: Health Professions"
    11: "Special Focus Two-Year: Technical Professions"
    15: "Doctoral Universities: Very High Research Activity"
    16: "Doctoral Universities: High Research Activity"
    17: Doctoral/Professional Universities
    18: "Master's Colleges & Universities: Larger Programs"
    19: "Master's Colleges & Universities: Medium Programs"
    21: "Baccalaureate Colleges: Arts & Sciences Focus"
    22: "Baccalaureate Colleges: Diverse Fields"
    29: "Special Focus Four-Year: Business & Management Schools"
    30: "Special Focus Four-Year: Arts, Music & Design Schools"
    -2: Not applicable, not in Carnegie universe
c21basic: ["Carnegie Classification 2021: Basic", *carnegie]

efalevel:
  - Level of student
  - 1: All students total
    2: All students, Undergraduate total
    3: All students, Undergraduate, Degree/certificate-seeking total
    4: All students, Undergraduate, Degree/certificate-seeking, First-time
    5: All students, Undergraduate, Other degree/certificate-seeking
    19: All students, Undergraduate, Other degree/certificate-seeking, Transfer-ins
    20: All students, Undergraduate, Other degree/certificate-seeking, Continuing
    11: All students, Undergraduate, Non-degree/certificate-seeking
    12: All students, Graduate
    21: Full-time students total
    22: Full-time students, Undergraduate total
    23: Full-time students, Undergraduate, Degree/certificate-seeking total
    24: Full-time students, Undergraduate, Degree/certificate-seeking, First-time
    25: Full-time students, Undergraduate, Other degree/certificate-seeking
    39: Full-time students, Undergraduate, Other degree/certificate-seeking, Transfer-ins
    40: Full-time students, Undergraduate, Other degree/certificate-seeking, Continuing
    31: Full-time students, Undergraduate, Non-degree/certificate-seeking
    32: Full-time students, Graduate
    41: Part-time students total
    42: Part-time students, Undergraduate total
    43: Part-time students, Undergraduate, Degree/certificate-seeking total
    44: Part-time students, Undergraduate, Degree/certificate-seeking, First-time
    45: Part-time students, Undergraduate, Other degree/certificate-seeking
    59: Part-time students, Undergraduate, Other degree/certificate-seeking, Transfer-ins
    60: Part-time students, Undergraduate, Other degree/certificate-seeking, Continuing
    51: Part-time students, Undergraduate, Non-degree/certificate-seeking
    52: Part-time students, Graduate
section: [Attendance status of student, {1: Full-time, 2: Part-time, 3: All students}]
lstudy: [Level of study, {1: Undergraduate, 3: Graduate, 4: All students}]

applcn: Applicants total
applcnm: Applicants men
applcnw: Applicants women
admssn: Admissions total
admssnm: Admissions men
admssnw: Admissions women
enrlt: Enrolled total
enrlm: Enrolled men
enrlw: Enrolled women

tuition1: In-district average tuition for full-time undergraduates
fee1: In-district required fees for full-time undergraduates
tuition2: In-state average tuition for full-time undergraduates
fee2: In-state required fees for full-time undergraduates
tuition3: Out-of-state average tuition for full-time undergraduates
fee3: Out-of-state required fees for full-time undergraduates
chg1ay3: Published in-district tuition and fees
chg2ay3: Published in-state tuition and fees
chg3ay3: Published out-of-state tuition and fees
chg4ay3: Books and supplies
chg5ay3: On campus, room and board

grtype:
  - Cohort data
  - 2: 4-year institutions, Adjusted cohort (revised cohort minus exclusions)
    3: 4-year institutions, Completers within 150% of normal time
    8: Bachelor's subcohort (4-yr institution), Adjusted cohort
    9: Bachelor's subcohort (4-yr institution), Completers within 150% of normal time total
    12: Bachelor's subcohort (4-yr institution), Completers of bachelor's degrees total
    13: Bachelor's subcohort (4-yr institution), Completers of bachelor's degrees in 4 years or less
    14: Bachelor's subcohort (4-yr institution), Completers of bachelor's degrees in 5 years
    15: Bachelor's subcohort (4-yr institution), Completers of bachelor's degrees in 6 years
    29: Degree/certif-seeking students (2-yr institution), Adjusted cohort
    30: Degree/certif-seeking students (2-yr institution), Completers within 150% of normal time
chrtstat:
  - Graduation rate status in cohort
  - 12: Adjusted cohort (revised cohort minus exclusions)
    13: Completers within 150% of normal time
    16: Completers of bachelor's or equivalent degrees (150% of normal time)
    17: Completers of bachelor's or equivalent degrees in 4 years or less
    18: Completers of bachelor's or equivalent degrees in 5 years
    19: Completers of bachelor's or equivalent degrees in 6 years
cohort: [Cohort, {1: All degree/certif-seeking students (4-yr institution),
  2: Bachelor's or equiv subcohort (4-yr institution),
  4: Degree/certif-seeking students (2-yr institution)}]
