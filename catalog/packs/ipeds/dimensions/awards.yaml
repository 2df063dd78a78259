# Kinds of degree and certificate.

award_level:
  title: Level of award
  ordered: true
  breakdown:
    [certificate, associate, bachelors, masters, doctorate, first_professional, graduate_certificate]
  notes:
    - text: >-
        Between 2008 and 2010 law, medical and other first-professional degrees became doctorates or
        master's degrees. Figures from before and after are not comparable.
      across: [2008, 2009, 2010]
      values: [doctorate, first_professional, research_doctorate, professional_doctorate]
  values:
    certificate: {label: Undergraduate certificates, words: undergraduate certificates}
    associate: {label: Associate degrees, words: associate degrees}
    bachelors: {label: Bachelor's degrees, words: bachelor's degrees}
    masters: {label: Master's degrees, words: master's degrees}
    doctorate:
      label: Doctorates
      words: doctorates
      parts: [research_doctorate, professional_doctorate, other_doctorate]
    research_doctorate: {label: Research doctorates, words: research doctorates}
    professional_doctorate: {label: Professional doctorates, words: professional doctorates}
    other_doctorate: {label: Other doctorates, words: other doctorates}
    first_professional: {label: First-professional degrees, words: first-professional degrees}
    graduate_certificate: {label: Graduate certificates, words: graduate certificates}
    any_certificate:
      {label: Certificates, words: certificates, parts: [certificate, graduate_certificate]}
    graduate_degree:
      label: Graduate degrees
      words: graduate degrees
      parts: [masters, doctorate, first_professional]
    degree: {label: Degrees, words: degrees, parts: [associate, bachelors, graduate_degree]}

field:
  title: Field of study
  plural: fields of study
  definition: A CIP code of two, four or six digits, such as 14, 11.07 or 51.3801.
  pattern: \d\d(\.\d\d(\d\d)?)?
  words: "{} in {name}"
  lower: true
  unlabelled: CIP {}
  # Each old code goes to the new one with its title, in NCES's dictionaries before and after.
  recoded:
    2010:
      {"14.3101": "40.1001", "23.0401": "23.1301", "23.0501": "23.1302", "23.0701": "23.1402",
       "23.0801": "23.1404", "23.1001": "23.1304", "23.1101": "23.1303", "26.0405": "26.1502",
       "26.0906": "26.1503", "30.2401": "26.1501", "42.0201": "42.2801", "42.0301": "42.2701",
       "42.0401": "42.2802", "42.0501": "42.2702", "42.0601": "42.2803", "42.0701": "42.2703",
       "42.0801": "42.2704", "42.0901": "42.2804", "42.1001": "42.2705", "42.1101": "42.2706",
       "42.1601": "42.2707", "42.1701": "42.2805", "42.1801": "42.2806", "42.1901": "42.2708",
       "42.2001": "42.2807", "42.2101": "42.2808", "42.2201": "42.2809", "42.2301": "42.2810",
       "42.2401": "42.2709", "42.2501": "42.2811", "42.2601": "42.2812", "50.0508": "50.1004",
       "50.0704": "50.1002", "50.0909": "50.1003", "51.1601": "51.3801", "51.1602": "51.3802",
       "51.1603": "51.3803", "51.1604": "51.3804", "51.1605": "51.3805", "51.1606": "51.3806",
       "51.1607": "51.3807", "51.1608": "51.3808", "51.1609": "51.3809", "51.1610": "51.3810",
       "51.1611": "51.3811", "51.1612": "51.3812", "51.1613": "51.3901", "51.1614": "51.3902",
       "51.1616": "51.3813", "51.1617": "51.3814", "51.1618": "51.3815", "51.1699": "51.3899"}
    2020:
      {"01.0309": "01.1004", "15.0503": "15.1701", "15.0505": "15.1703", "19.0000": "19.1001",
       "39.0606": "38.0207", "43.0106": "43.0406", "43.0111": "43.0402", "43.0116": "43.0403",
       "43.0117": "43.0405", "43.0118": "43.0408", "45.1401": "45.1103", "51.0808": "01.8301",
       "51.1104": "01.1302", "51.1901": "51.1202", "51.2101": "51.1203", "51.2401": "01.8001",
       "51.2501": "01.8101", "51.2502": "01.8105", "51.2503": "01.8109", "51.2504": "01.8107",
       "51.2505": "01.8108", "51.2506": "01.8111", "51.2507": "01.8103", "51.2508": "01.8104",
       "51.2509": "01.8102", "51.2510": "01.8110", "51.2511": "01.8106", "51.2599": "01.8199",
       "51.3817": "51.3203"}
  notes:
    - text: >-
        Fields were recoded in 2010 and 2020. Codes that moved are followed, but colleges also put
        some programs under codes that were new.
      across: [2010, 2020]
  values:
    "01": Agriculture and veterinary science
    "03": Natural resources and conservation
    "04": Architecture
    "05": Area, ethnic and gender studies
    "09": Communication and journalism
    "10": Communications technologies
    "11": Computer and information sciences
    "12": Culinary and personal services
    "13": Education
    "14": Engineering
    "15": Engineering technologies
    "16": Foreign languages and linguistics
    "19": Family and consumer sciences
    "22": Legal studies
    "23": {label: English, name: English}
    "24": Liberal arts and general studies
    "25": Library science
    "26": Biological and biomedical sciences
    "27": Mathematics and statistics
    "29": Military technologies
    "30": Interdisciplinary studies
    "31": Parks, recreation and kinesiology
    "38": Philosophy and religious studies
    "39": Theology and religious vocations
    "40": Physical sciences
    "41": Science technologies
    "42": Psychology
    "43": Homeland security and law enforcement
    "44": Public administration and social service
    "45": Social sciences
    "46": Construction trades
    "47": Mechanic and repair technologies
    "48": Precision production
    "49": Transportation and materials moving
    "50": Visual and performing arts
    "51": Health professions
    "52": Business
    "54": History

major:
  title: First or second major
  adds: false
  values:
    first: {label: First majors, words: "{}", tag: for first majors}
    second: {label: Second majors, words: "{} (second majors)", tag: for second majors}
