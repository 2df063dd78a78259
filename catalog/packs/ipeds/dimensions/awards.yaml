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
  notes:
    - text: Fields were recoded in 2010 and 2020, and some programs moved from one code to another.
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
