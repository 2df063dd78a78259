# How news copy speaks of colleges. See catalog/questions/drafts/english.yaml for the form.

rewrites:
  education department|department of education|national center for education statistics|nces|ipeds: data
  serv(ed|es?)|educat(ed|es?)|welcom(ed|es?): enrolled
  fielded|attracted|pulled in|drew: received
  brought(?! in): had
  programs(?= (awarded|conferred|granted|handed|produced)\b): ""
  took home|picked up: earned
  on (its|their) (payrolls?|staffs?|rolls): ""
  (a|per) year(?! (earlier|later|before|after|ago|prior)): annually
  american(?= (public|private|community|undergraduates|students|campuses|higher|professors|faculty)\b): U.S.
  (?<=public )ones|(?<=private )ones|(?<=profit )ones|(?<=year )ones: colleges

# Words that stand for something named earlier, by the dimension that must then have been named.
pointers:
  institution: the (university|college|school|campus|institution)(['’]s|(?= (\w+ed|was|is|has|had|spent|took|paid|gave|got|in|fell|rose|grew|lost)\b|[,.]|$))
  state: the state['’]s|(in|across|around) the state(?! of)|statewide|the state(?= (\w+ed|was|is|has|had|lost)\b)
