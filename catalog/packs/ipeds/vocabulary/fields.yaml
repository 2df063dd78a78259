# Fields of study as people say them, by CIP code. The dictionary's own labels are read too.

codes:
  field: {family: c_a, variable: cipcode, said: ["cip [code|codes|family]"]}

values:
  field:
    "01": [agriculture, agricultural sciences]
    "03": [natural resources, conservation]
    "03.01": ["environmental (science|studies)"]
    "04": [architecture]
    "05": ["area (and ethnic|ethnic and gender) studies"]
    "05.02": [ethnic studies]
    "09":
      ["communication[s]", "communication[s] and journalism", comms,
       communication journalism and related programs]
    "09.04": [journalism]
    "11":
      ["computer science[s]", "computer and information science[s]", comp sci, cs, computing, compsci,
       computer and information sciences and support services]
    "11.1003": [cybersecurity, cyber security]
    "12.04": [cosmetology]
    "12.05": ["culinary [arts]"]
    "13": [education]
    "13.10": [special education]
    "13.1202": [elementary education]
    "14": [engineering]
    "14.02": [aerospace engineering]
    "14.05": ["(biomedical engineering|bioengineering)"]
    "14.07": [chemical engineering]
    "14.08": [civil engineering]
    "14.09": [computer engineering]
    "14.10": [electrical engineering]
    "14.19": [mechanical engineering]
    "15": ["engineering technolog(y|ies)"]
    "16":
      ["foreign language[s]", languages, "foreign languages (and literatures|literatures and linguistics)"]
    "16.0102": [linguistics]
    "16.0501": [german]
    "16.0901": [french]
    "16.0905": [spanish]
    "19": [family and consumer sciences]
    "22": [legal studies, legal professions]
    "22.01": [law]
    "23": ["english [literature|language and literature]", english lit]
    "24": [liberal arts, general studies, "liberal arts and sciences [general studies and humanities]"]
    "25": [library science]
    "26": [biology, bio, "biological [and biomedical] science[s]", life sciences, biosciences]
    "26.15": [neuroscience]
    "27": [math, mathematics, "(math|mathematics) and statistics"]
    "30": [interdisciplinary studies, "multi [and] interdisciplinary studies"]
    "30.70": [data science]
    "31.05": [kinesiology, exercise science]
    "38": ["philosophy and (religious studies|religion)"]
    "38.01": [philosophy]
    "38.02": [religious studies, religion]
    "39": [theology]
    "40": ["physical science[s]"]
    "40.05": [chemistry, chem]
    "40.06": [geology, "earth science[s]"]
    "40.08": [physics]
    "42": [psychology, psych]
    "43": [homeland security, law enforcement]
    "43.01": [criminal justice]
    "44": ["public administration and social (services|service professions)"]
    "44.04": [public administration, public admin]
    "44.05": [public policy]
    "44.07": [social work]
    "45": ["social science[s]"]
    "45.02": [anthropology]
    "45.04": [criminology]
    "45.06": [economics, econ]
    "45.07": [geography]
    "45.09": [international relations]
    "45.10": [political science, poli sci, polisci, political science and government]
    "45.11": [sociology]
    "46": [construction trades]
    "48.0508": [welding]
    "50": ["[visual and] performing arts", the arts]
    "50.05": [theater, theatre, drama]
    "50.06": [film]
    "50.07": ["(fine|studio) art[s]"]
    "50.0703": [art history]
    "50.09": [music]
    "51":
      ["health [professions|fields|sciences]", health care, healthcare,
       health professions and related programs]
    "51.04": [dentistry]
    "51.0602": [dental hygiene]
    "51.12": [medicine]
    "51.20": [pharmacy]
    "51.22": [public health]
    "51.2308": [physical therapy]
    "51.38": [nursing]
    "51.3801": ["registered nurs(e|ing)", rn]
    "51.39": ["(practical|vocational) nursing", lpn]
    "52": [business, "business management [and] marketing [and related support services]"]
    "52.02": [business administration]
    "52.03": [accounting]
    "52.08": [finance]
    "52.09": ["hospitality [management]"]
    "52.14": [marketing]
    "54": [history]

vague:
  stem:
    said: [stem]
    ask: IPEDS does not define STEM. Which fields should count?
    options:
      ["computer science, engineering, biology, math or physical sciences", computer science or engineering]
  humanities:
    said: ["[the] humanities"]
    ask: IPEDS does not define the humanities. Which fields should count?
    options: ["English, history, foreign languages or philosophy", English or history]
  it:
    said: [in it]
    ask: Does IT mean all of computing, or information technology alone?
    options: [in computer science, in information technology]

# "Statistics" and "it" are otherwise passed over as small words.
rewrites:
  "in (statistics|stats)": in CIP 27.05
  "(statistics|stats) degree[s]": degrees in CIP 27.05
  "(statistics|stats) (bachelor|bachelors) [degree|degrees]": bachelor's degrees in CIP 27.05
  "(statistics|stats) (master|masters) [degree|degrees]": master's degrees in CIP 27.05
  "(statistics|stats) (phd|phds)": PhDs in CIP 27.05
  "it degree[s]": degrees in information technology
