# National figures that NCES has published, from its IPEDS Trend Generator as of October 2026.
# After an ingest, each is computed from the loaded files and compared; catalog/overview/published.py has the keys.
# `values` run back in time from the file year `newest`.

publisher: NCES
within: 1
extract_below: 300

series:
  institutions:
    measure: institutions
    within: 0.2
    newest: 2025
    values: [5581, 5626, 5686, 5783, 5839, 5916, 5999, 6138, 6502, 6606, 7021, 7151, 7236, 7253,
             7234, 7021, 6742, 6632, 6551, 6536, 6463, 6383, 6412, 6354]
  12-month enrollment:
    measure: twelve_month_enrollment
    within: 0.5
    newest: 2025
    values: [26632638, 25662076, 24936397, 24909164, 25349129, 26091786, 26322620, 26421008,
             26706865, 26953976, 27410085, 27835916, 28300104, 29036155, 29507367, 28907440,
             27253481, 25886779, 25043867, 24689847, 24475143, 24094265, 23793871, 23010948]
  fall enrollment:
    measure: enrollment
    within: 0.5
    newest: 2024
    values: [20066904, 19426353, 18954628, 19034838, 19391922, 19999916, 20014723, 20151151,
             20230012, 20400164, 20664180, 20848050, 21148181, 21573798, 21591742, 20853423,
             19553784, 18677469, 18198370, 17908209, 17703635, 17330775, 17035027]
  transfer-in students:
    measure: enrollment
    filters: {student_level: [transfer]}
    within: 3
    newest: 2024
    values: [1277289, 1237449, 1183185, 1231059, 1249441, 1360810, 1392418, 1369397, 1363132,
             1423992, 1473870, 1481204, 1523717, 1547436, 1537429, 1460810, 1355224, 1176024]
  first-time undergraduates:
    measure: enrollment
    filters: {student_level: [first_time]}
    newest: 2024
    values: [3066637, 2962013, 2864567, 2782246, 2713343, 2975219, 3002330, 3009234, 3014737,
             3021413, 3082927, 3156765, 3176802, 3299666, 3371169, 3369707, 3217597, 2959305,
             2921549, 2875841, 2907277, 2900552, 2913082]
  students aged 25 and over:
    measure: enrollment
    filters: {age: [25_and_over]}
    every: 2
    newest: 2023
    values: [6269521, 6423104, 6692148, 6932344, 7336110, 7882440, 8542001, 8157230, 7063854,
             6872609, 6730506]
  first-time undergraduates straight from high school:
    measure: enrollment
    filters: {student_level: [first_time], recent_graduate: ["yes"]}
    every: 2
    newest: 2024
    values: [2270544, 2178726, 2117409, 2293519, 2252391, 2239292, 2220837, 2241593, 2185119,
             2005144, 1771206]
  the share of students in distance education:
    measure: online_share
    decimals: 1
    newest: 2024
    values: [53.8, 53.2, 53.3, 58.9, 73.4, 36.3, 34.7, 32.9, 31.2, 29.3, 27.7, 26.4, 25.5]
  12-month FTE enrollment:
    measure: fte_enrollment
    newest: 2025
    values: [16788243, 16117442, 15641663, 15684500, 16089127, 16464070, 16501208, 16488311,
             16606009, 16712769, 17001564, 17310964, 17516375, 18119554, 18343423, 17841164]
  applications:
    measure: applications
    newest: 2024
    values: [14751867, 13901237, 13091728, 12172982, 11540532, 11536437, 11278642, 10699890,
             10435175, 9967334, 9598759]
  the acceptance rate:
    measure: acceptance_rate
    decimals: 1
    newest: 2024
    values: [59.0, 58.4, 58.6, 60.2, 60.7, 56.8, 55.8, 56.3, 55.8, 55.8, 56.0]
  admissions yield:
    measure: admissions_yield
    decimals: 1
    newest: 2024
    values: [19.4, 20.6, 21.4, 22.0, 22.2, 24.7, 25.9, 26.7, 27.2, 28.5, 29.1]
  full-time retention:
    measure: retention_rate
    decimals: 1
    newest: 2024
    values: [77.9, 77.5, 76.6, 75.5, 75.7, 76.0, 75.5, 75.4, 75.1, 74.4, 73.8, 72.9, 71.8, 71.7,
             71.9, 71.9, 71.7, 71.1]
  part-time retention:
    measure: retention_rate
    filters: {attendance: [part_time]}
    decimals: 1
    within: 3
    newest: 2024
    values: [46.9, 46.5, 45.8, 44.9, 43.5, 46.5, 46.5, 46.5, 46.0, 44.9, 44.9, 44.4, 43.6, 43.3,
             43.8, 42.6, 42.7, 42.9]
  the graduation rate at four-year institutions:
    measure: any_award_graduation_rate
    decimals: 1
    newest: 2024
    values: [61.0, 61.0, 61.1, 60.9, 60.1, 59.5, 58.6, 55.5, 54.7, 53.8, 54.4, 55.2, 55.7, 55.3,
             55.2, 55.8, 56.0, 56.1, 56.4, 55.9, 55.3, 54.3, 54.4]
  the six-year graduation rate of bachelor's seekers:
    measure: bachelors_graduation_rate
    decimals: 1
    newest: 2024
    values: [64.8, 64.6, 64.6, 64.6, 64.0, 63.4, 62.4, 60.4, 59.7, 59.4, 59.6, 59.4, 59.2, 58.6,
             58.4, 57.8, 57.4, 57.4, 57.6, 57.1, 56.4, 56.0, 55.4]
  the graduation rate at two-year institutions:
    measure: two_year_graduation_rate
    decimals: 1
    newest: 2024
    values: [42.7, 39.4, 35.5, 36.3, 35.9, 34.9, 34.6, 33.8, 32.8, 31.5, 30.6, 31.9, 33.3, 34.0,
             33.0, 31.6, 30.6, 30.9, 32.3, 32.5, 32.6, 33.4, 32.0]
  the graduation rate at less-than-two-year institutions:
    measure: less_than_two_year_graduation_rate
    decimals: 1
    newest: 2024
    values: [71.2, 68.4, 65.2, 68.6, 69.3, 68.7, 68.9, 69.3, 69.2, 68.3, 66.4, 66.4, 66.8, 66.5,
             66.9, 67.1, 67.2, 66.1, 66.4, 68.0, 66.1, 66.1, 67.2]
  eight-year completion:
    measure: eight_year_completion_rate
    decimals: 1
    newest: 2024
    values: [47.3, 46.1, 45.0, 42.8, 40.7, 38.9, 38.0, 37.2]
  degrees and certificates awarded:
    measure: awards
    within: 0.5
    newest: 2025
    values: [5612257, 5365113, 5218948, 5239442, 5242994, 5137005, 5144436, 5020910, 4956075,
             4892308, 4863935, 4832282, 4793988, 4782571, 4637322, 4336631, 4056528, 3882397,
             3775360, 3689764, 3596860, 3477476, 3297453]
  people who completed an award:
    measure: completers
    newest: 2025
    values: [5033316, 4826826, 4737875, 4751353, 4770920, 4673694, 4694549, 4618567, 4597909,
             4553267, 4547832, 4551201, 4534936, 4538171]
  full-time freshmen with aid:
    measure: aid_recipients
    filters: {student_level: [first_time], attendance: [full_time]}
    newest: 2024
    values: [2213974, 2151237, 2144383, 2077473, 2252559, 2234055, 2227576, 2245092, 2221978,
             2278686, 2322078, 2341720, 2445878, 2536189, 2713619, 2317678, 2222747, 2033662,
             2025042, 1975237, 1901393, 1838722, 1737303]
  the share of full-time freshmen with aid:
    measure: aid_share
    filters: {student_level: [first_time], attendance: [full_time]}
    decimals: 1
    newest: 2024
    values: [85.1, 85.2, 86.8, 85.3, 85.2, 83.6, 83.2, 82.5, 82.5, 83.4, 83.0, 82.9, 83.4, 82.6,
             81.7, 78.2, 76.3, 73.3, 75.3, 75.1, 74.1, 73.0, 72.7]
  the share of undergraduates with Pell grants:
    measure: aid_share
    filters: {aid_type: [pell]}
    decimals: 1
    newest: 2024
    values: [32.4, 31.6, 32.0, 32.2, 33.6, 34.0, 34.8, 34.9, 36.2, 38.5, 39.3, 39.8, 40.6, 39.4,
             34.9, 28.4]
  the share of undergraduates with federal loans:
    measure: aid_share
    filters: {aid_type: [federal_loans]}
    decimals: 1
    newest: 2024
    values: [27.8, 28.6, 29.2, 30.1, 31.8, 32.9, 34.2, 35.8, 36.5, 38.3, 39.6, 41.0, 41.5, 40.2,
             39.7, 37.1]
  the average Pell grant:
    measure: aid_average
    filters: {aid_type: [pell]}
    newest: 2024
    values: [5300, 4876, 4600, 4569, 4495, 4416, 4271, 4046, 4026, 3973, 3946, 3884, 3861, 4057,
             3975, 3210]
  the average federal loan:
    measure: aid_average
    filters: {aid_type: [federal_loans]}
    newest: 2024
    values: [6670, 6575, 6590, 6597, 6632, 6629, 6688, 6713, 6774, 6827, 6890, 6914, 6912, 6956,
             7125, 6880]
  the average grant to full-time freshmen:
    measure: aid_average
    filters: {student_level: [first_time], attendance: [full_time]}
    newest: 2024
    values: [13783, 13006, 12667, 11902, 11461, 11321, 10837, 10137, 9839, 9363, 8929, 8500, 8011,
             7853, 7275, 6791]
  the average loan to full-time freshmen:
    measure: aid_average
    filters: {student_level: [first_time], attendance: [full_time], aid_type: [loans]}
    newest: 2024
    values: [7812, 7709, 7470, 7198, 7360, 7196, 7087, 7092, 7000, 6974, 7103, 6977, 6748, 6754,
             7068, 6768]
  undergraduate tuition and fees at public institutions:
    measure: tuition
    filters: {control: [public]}
    newest: 2024
    values: [7135, 6944, 6771, 6527, 6434, 6435, 6346, 6114, 5918, 5753, 5560, 5396, 5211, 4961,
             4632, 4340, 4080, 3908, 3748, 3545, 3390, 3147, 2854]
  undergraduate tuition and fees at private institutions:
    measure: tuition
    filters: {control: [private]}
    newest: 2024
    values: [28951, 27978, 26998, 26077, 25595, 24990, 24315, 22854, 22050, 21004, 20368, 19648,
             19191, 18655, 18185, 17830, 17132, 16280, 15366, 14608, 13719, 13000, 12321]
  graduate tuition and fees at public institutions:
    measure: tuition
    filters: {control: [public], student_level: [graduate]}
    newest: 2024
    values: [12116, 11827, 11554, 10949, 10799, 11251, 11132, 10919, 10638, 10268, 9913, 9624, 9320,
             8944, 8350, 7945, 7361, 6970, 6614, 6230, 5805, 5333, 4621]
  graduate tuition and fees at private institutions:
    measure: tuition
    filters: {control: [private], student_level: [graduate]}
    newest: 2024
    values: [21110, 20515, 20015, 19541, 19326, 19033, 18439, 18202, 17799, 17464, 17167, 16835,
             16523, 15984, 15435, 14950, 14550, 13956, 13308, 12689, 12059, 11453, 10701]
  the revenue of public institutions under GASB rules:
    measure: revenue
    filters: {control: [public], accounting: [gasb]}
    scale: 1000
    newest: 2024
    values: [553403556, 502733755, 462628660, 485568576, 415306328, 402775285, 395766344, 378252047,
             353989113, 336749895, 342163868, 317862048, 308878597, 314982581, 295147543, 261561140,
             266546301, 262104425, 240696231, 229511311, 218786585]
  the revenue of private nonprofit institutions:
    measure: revenue
    filters: {control: [nonprofit], accounting: [fasb]}
    scale: 1000
    newest: 2024
    values: [327348748, 274900961, 220394546, 409095682, 237218947, 242374880, 248647523, 242887679,
             182866465, 200715978, 229087451, 202326911, 162132845, 207440802, 168977368, 69299684,
             139543329, 182884794, 153495686, 140844754, 134984584, 108047067, 85308122]
  the revenue of for-profit institutions:
    measure: revenue
    filters: {control: [for_profit], accounting: [for_profit]}
    scale: 1000
    within: 3
    newest: 2024
    values: [20101654, 18346027, 18054543, 17836887, 17509269, 17373219, 16762091, 19446618,
             20804128, 24007022, 27310167, 29643714, 32196111, 33889758, 29603059, 23433890,
             20006524, 17623604, 15985493, 14245253, 11812470, 9954657, 8664743]
  the expenses of public institutions under GASB rules:
    measure: expenses
    filters: {control: [public], accounting: [gasb]}
    scale: 1000
    newest: 2024
    values: [499543441, 463562574, 440467132, 407105074, 406201119, 388910806, 374909469, 360815833,
             344383853, 325906087, 314790211, 302689450, 297093995, 288955697, 274056414]
  the expenses of private nonprofit institutions:
    measure: expenses
    filters: {control: [nonprofit], accounting: [fasb]}
    scale: 1000
    newest: 2024
    values: [283730107, 264618881, 246080044, 223093655, 223226621, 219146848, 206985104, 197491190,
             189012991, 181748044, 172831583, 165804438, 160133631, 152827650, 145434682, 141965832,
             134016497, 125276582, 117471814, 110963566, 104817028, 101916956, 93237970]
  the expenses of for-profit institutions:
    measure: expenses
    filters: {control: [for_profit], accounting: [for_profit]}
    scale: 1000
    within: 3
    newest: 2024
    values: [17441807, 16385288, 15801944, 15504077, 15561324, 15429645, 15350024, 17981171,
             19427483, 22202088, 24856527, 26264237, 27301344, 27271612, 23978260, 19847651,
             17535599, 15547961, 13297969, 11659124, 9801369, 8248774, 7194747]
  # Fall 2014's 4,128,462 is left out: it is 4% above the years on either side, and unconfirmed.
  employees:
    measure: employees
    within: 0.5
    newest: 2024
    values: [4114069, 4027816, 3932874, 3873739, 3868066, 4023596, 3986129, 3979018, 3970842,
             3981632, null, 3969226, 3967124, 3921675, 3893998, 3795744, 3709484, 3631229,
             3536766, 3452678, 3335869, 3252226, 3212196]
  full-time instructional staff at degree-granting institutions:
    measure: faculty
    population: degree_granting
    newest: 2024
    values: [741767, 733401, 727577, 724044, 727233, 737013, 730264, 723824, 716867, 714105, null,
             704717]
  full-time nonmedical instructional staff at degree-granting institutions:
    measure: nonmedical_faculty
    population: degree_granting
    newest: 2024
    values: [624689, 619601, 617392, 616306, 621550, 633404, 629994, 625869, 623141, 620394, 618677,
             612852, 603805, 599454, 593929, 584061, 578119, 564633, 552554, 539960, 530030, 521039,
             514943]
  the average salary of instructional staff at degree-granting institutions:
    measure: faculty_salary
    population: degree_granting
    newest: 2024
    values: [100224, 96784, 92747, 89177, 87407, 86205, 84374, 82328, 80447]
