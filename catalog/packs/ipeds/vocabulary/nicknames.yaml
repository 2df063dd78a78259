# What people call institutions, by UNITID. Model-written; a test checks each against the directory.
# A nickname given to one institution settles a name that others share ("Georgetown"), and the
# answer says so. One given to several ("USC") makes Factdesk ask which.
nicknames:
  102553: [UAA]  # University of Alaska Anchorage
  102614: [UAF]  # University of Alaska Fairbanks
  100858: [Auburn]  # Auburn University
  100751: [Bama, University of Alabama, Alabama Tuscaloosa, University of Alabama Tuscaloosa]  # The University of Alabama
  102377: [Tuskegee]  # Tuskegee University
  100663: [UAB]  # University of Alabama at Birmingham
  100706: [UAH]  # University of Alabama in Huntsville
  106458: [A-State, ASU]  # Arkansas State University
  106397: [U of A, Arkansas Fayetteville, University of Arkansas Fayetteville]  # University of Arkansas
  104151: [ASU, Arizona State, Arizona State University, ASU Tempe]  # Arizona State University Campus Immersion
  483124: [ASU Online, ASU Digital]  # Arizona State University Digital Immersion
  104717: [GCU, Grand Canyon]  # Grand Canyon University
  105330: [NAU]  # Northern Arizona University
  104179: [UArizona, U of A]  # University of Arizona
  484613: [University of Phoenix]  # University of Phoenix-Arizona
  110404: [Caltech, Cal Tech]  # California Institute of Technology
  110422: [Cal Poly, Cal Poly SLO, Cal Poly San Luis Obispo]  # California Polytechnic State University-San Luis Obispo
  115755: [Cal Poly Humboldt, Humboldt State]  # California State Polytechnic University-Humboldt
  110529: [Cal Poly Pomona, Cal Poly]  # California State Polytechnic University-Pomona
  110538: [Chico State]  # California State University-Chico
  110556: [Fresno State]  # California State University-Fresno
  110565: [CSUF, CSU]  # California State University-Fullerton
  110583: [CSULB, Long Beach State]  # California State University-Long Beach
  110592: [Cal State LA, CSULA]  # California State University-Los Angeles
  110608: [CSUN]  # California State University-Northridge
  110617: [Sac State, Sacramento State]  # California State University-Sacramento
  111948: [Chapman]  # Chapman University
  112190: [CCSF]  # City College of San Francisco
  112260: [Claremont McKenna]  # Claremont McKenna College
  115409: [Harvey Mudd]  # Harvey Mudd College
  117946: [Loyola Marymount]  # Loyola Marymount University
  121150: [Pepperdine]  # Pepperdine University
  121345: [Pomona]  # Pomona College
  122409: [SDSU]  # San Diego State University
  122597: [SFSU, SF State]  # San Francisco State University
  122755: [SJSU]  # San Jose State University
  122931: [Santa Clara]  # Santa Clara University
  243744: [Stanford]  # Stanford University
  110635: [Berkeley, UC Berkley, Cal, Cal Berkeley]  # University of California-Berkeley
  110653: [UCI]  # University of California-Irvine
  110662: [UCLA]  # University of California-Los Angeles
  110671: [UCR]  # University of California-Riverside
  110680: [UCSD]  # University of California-San Diego
  110699: [UCSF]  # University of California-San Francisco
  110705: [UCSB]  # University of California-Santa Barbara
  110714: [UCSC]  # University of California-Santa Cruz
  122612: [USF]  # University of San Francisco
  123961: [USC, Southern Cal]  # University of Southern California
  126775: [Mines, School of Mines]  # Colorado School of Mines
  126818: [Colorado State, Colorado State University, CSU]  # Colorado State University-Fort Collins
  127565: [MSU Denver]  # Metropolitan State University of Denver
  128328: [Air Force Academy, USAFA, US Air Force Academy]  # United States Air Force Academy
  126614: [CU Boulder, University of Colorado]  # University of Colorado Boulder
  126580: [UCCS]  # University of Colorado Colorado Springs
  126562: [CU Denver, University of Colorado Denver]  # University of Colorado Denver/Anschutz Medical Campus
  130226: [Quinnipiac]  # Quinnipiac University
  130624: [Coast Guard Academy, US Coast Guard Academy]  # United States Coast Guard Academy
  129020: [UConn]  # University of Connecticut
  130697: [Wesleyan]  # Wesleyan University
  130794: [Yale]  # Yale University
  131159: [American University, American U]  # American University
  131450: [Gallaudet]  # Gallaudet University
  131469: [GW, GWU, George Washington]  # George Washington University
  131496: [Georgetown]  # Georgetown University
  131520: [Howard]  # Howard University
  131283: [Catholic University, CUA]  # The Catholic University of America
  131399: [UDC]  # University of the District of Columbia
  130943: [UDel]  # University of Delaware
  133650: [FAMU, Florida A&M, Florida A&M University]  # Florida Agricultural and Mechanical University
  133669: [FAU]  # Florida Atlantic University
  433660: [FGCU]  # Florida Gulf Coast University
  133881: [Florida Tech, FIT]  # Florida Institute of Technology
  133951: [FIU]  # Florida International University
  134097: [FSU, Florida State]  # Florida State University
  135717: [Miami Dade, MDC]  # Miami Dade College
  136215: [Nova]  # Nova Southeastern University
  132903: [UCF]  # University of Central Florida
  134130: [UF]  # University of Florida
  135726: [UMiami, Miami Florida, Miami FL]  # University of Miami
  136172: [UNF]  # University of North Florida
  137351: [USF]  # University of South Florida
  138187: [Valencia]  # Valencia College
  138947: [Clark Atlanta]  # Clark Atlanta University
  139658: [Emory]  # Emory University
  139755: [Georgia Tech, GT, GA Tech]  # Georgia Institute of Technology-Main Campus
  139931: [GSU]  # Georgia Southern University
  139940: [Georgia State, GSU]  # Georgia State University
  486840: [Kennesaw, KSU]  # Kennesaw State University
  140553: [Morehouse]  # Morehouse College
  140951: [SCAD]  # Savannah College of Art and Design
  141060: [Spelman]  # Spelman College
  139959: [UGA]  # University of Georgia
  230047: [BYU Hawaii]  # Brigham Young University-Hawaii
  141574: [UH Manoa, Manoa, University of Hawaii]  # University of Hawaii at Manoa
  153384: [Grinnell]  # Grinnell College
  153603: [ISU]  # Iowa State University
  153658: [UIowa, U of I]  # University of Iowa
  154095: [UNI]  # University of Northern Iowa
  142115: [Boise State]  # Boise State University
  142522: [BYU Idaho, BYUI]  # Brigham Young University-Idaho
  142276: [ISU]  # Idaho State University
  144740: [DePaul]  # DePaul University
  145725: [Illinois Tech, IIT]  # Illinois Institute of Technology
  145813: [ISU]  # Illinois State University
  146719: [Loyola Chicago]  # Loyola University Chicago
  147703: [NIU]  # Northern Illinois University
  147767: [Northwestern]  # Northwestern University
  149222: [SIU, SIUC]  # Southern Illinois University-Carbondale
  149231: [SIUE]  # Southern Illinois University-Edwardsville
  144050: [UChicago, U Chicago, U of Chicago]  # University of Chicago
  145600: [UIC]  # University of Illinois Chicago
  145637: [UIUC, University of Illinois, Urbana-Champaign, U of I]  # University of Illinois Urbana-Champaign
  150163: [Butler]  # Butler University
  150400: [DePauw]  # DePauw University
  151324: [ISU]  # Indiana State University
  151351: [IU, Indiana University, IUB]  # Indiana University-Bloomington
  151111: [IUPUI, IU Indianapolis]  # Indiana University-Purdue University-Indianapolis
  150987: [Ivy Tech]  # Ivy Tech Community College
  489779: [Purdue Global]  # Purdue University Global
  243780: [Purdue, Purdue West Lafayette]  # Purdue University-Main Campus
  152080: [Notre Dame]  # University of Notre Dame
  155399: [K-State, KSU]  # Kansas State University
  155317: [KU]  # University of Kansas
  156125: [WSU]  # Wichita State University
  156295: [Berea]  # Berea College
  156620: [EKU]  # Eastern Kentucky University
  157085: [UK]  # University of Kentucky
  157289: [UofL, U of L]  # University of Louisville
  157951: [WKU]  # Western Kentucky University
  158802: [Dillard]  # Dillard University
  159009: [Grambling]  # Grambling State University
  159391: [LSU, Louisiana State, Louisiana State University]  # Louisiana State University and Agricultural & Mechanical College
  159647: [LA Tech]  # Louisiana Tech University
  160621: [Southern University]  # Southern University and A & M College
  160755: [Tulane, Tulane University]  # Tulane University of Louisiana
  160658: [UL Lafayette]  # University of Louisiana at Lafayette
  164465: [Amherst]  # Amherst College
  164748: [Berklee]  # Berklee College of Music
  164924: [BC]  # Boston College
  164988: [BU]  # Boston University
  165015: [Brandeis]  # Brandeis University
  166124: [Holy Cross]  # College of the Holy Cross
  166027: [Harvard]  # Harvard University
  166683: [MIT]  # Massachusetts Institute of Technology
  166939: [Mount Holyoke]  # Mount Holyoke College
  167358: [Northeastern]  # Northeastern University
  167835: [Smith]  # Smith College
  168148: [Tufts]  # Tufts University
  166629: [UMass, University of Massachusetts]  # University of Massachusetts-Amherst
  168218: [Wellesley]  # Wellesley College
  168342: [Williams]  # Williams College
  168421: [WPI]  # Worcester Polytechnic Institute
  162928: [Johns Hopkins, Hopkins, JHU]  # Johns Hopkins University
  163453: [Morgan State, MSU]  # Morgan State University
  164076: [Towson]  # Towson University
  164155: [Naval Academy, USNA, US Naval Academy, Annapolis]  # United States Naval Academy
  163204: [UMGC, UMUC]  # University of Maryland Global Campus
  163268: [UMBC]  # University of Maryland-Baltimore County
  163286: [UMD, University of Maryland]  # University of Maryland-College Park
  160977: [Bates]  # Bates College
  161004: [Bowdoin]  # Bowdoin College
  161086: [Colby]  # Colby College
  161253: [UMaine]  # University of Maine
  169248: [CMU]  # Central Michigan University
  170082: [GVSU, Grand Valley]  # Grand Valley State University
  171100: [MSU]  # Michigan State University
  171128: [Michigan Tech]  # Michigan Technological University
  170976: [UMich, University of Michigan, U of M]  # University of Michigan-Ann Arbor
  172644: [Wayne State, WSU]  # Wayne State University
  173258: [Carleton]  # Carleton College
  174066: [UMN, University of Minnesota, U of M]  # University of Minnesota-Twin Cities
  179566: [Missouri State, Missouri State University, MSU]  # Missouri State University-Springfield
  178411: [Missouri S&T]  # Missouri University of Science and Technology
  179159: [SLU]  # Saint Louis University
  178396: [Mizzou, University of Missouri]  # University of Missouri-Columbia
  178402: [UMKC]  # University of Missouri-Kansas City
  178420: [UMSL]  # University of Missouri-St Louis
  179867: [WashU, Wash U, WUSTL, Washington University]  # Washington University in St Louis
  176080: [MSU, Miss State]  # Mississippi State University
  176017: [Ole Miss]  # University of Mississippi
  176372: [Southern Miss]  # University of Southern Mississippi
  180461: [MSU]  # Montana State University
  197869: [App State, ASU]  # Appalachian State University
  198385: [Davidson]  # Davidson College
  198419: [Duke]  # Duke University
  198464: [ECU]  # East Carolina University
  198516: [Elon]  # Elon University
  199102: [NC A&T, NCAT, A&T, North Carolina A&T, NC A&T State]  # North Carolina A & T State University
  199157: [NCCU, NC Central]  # North Carolina Central University
  199193: [NC State, NCSU, North Carolina State, North Carolina State University]  # North Carolina State University at Raleigh
  199218: [UNCW]  # University of North Carolina Wilmington
  199120: [UNC, Chapel Hill, University of North Carolina]  # University of North Carolina at Chapel Hill
  199139: [UNCC]  # University of North Carolina at Charlotte
  199148: [UNCG]  # University of North Carolina at Greensboro
  199847: [Wake Forest]  # Wake Forest University
  199999: [WSSU]  # Winston-Salem State University
  200332: [NDSU]  # North Dakota State University-Main Campus
  200280: [UND]  # University of North Dakota
  181002: [Creighton]  # Creighton University
  181464: [UNL, University of Nebraska]  # University of Nebraska-Lincoln
  182670: [Dartmouth, Dartmouth University]  # Dartmouth College
  183026: [SNHU]  # Southern New Hampshire University
  183044: [UNH]  # University of New Hampshire-Main Campus
  185828: [NJIT]  # New Jersey Institute of Technology
  186131: [Princeton]  # Princeton University
  184782: [Rowan]  # Rowan University
  186380: [Rutgers, Rutgers University]  # Rutgers University-New Brunswick
  186584: [Seton Hall]  # Seton Hall University
  186867: [Stevens, Stevens Tech]  # Stevens Institute of Technology
  187134: [TCNJ]  # The College of New Jersey
  187967: [New Mexico Tech]  # New Mexico Institute of Mining and Technology
  188030: [NMSU]  # New Mexico State University-Main Campus
  187985: [UNM]  # University of New Mexico-Main Campus
  182281: [UNLV]  # University of Nevada-Las Vegas
  182290: [UNR]  # University of Nevada-Reno
  189088: [Bard]  # Bard College
  189097: [Barnard]  # Barnard College
  196079: [Binghamton, SUNY Binghamton]  # Binghamton University
  190512: [Baruch, Baruch College, CUNY Baruch]  # CUNY Bernard M Baruch College
  190521: [BMCC]  # CUNY Borough of Manhattan Community College
  190567: [CCNY, City College of New York]  # CUNY City College
  190594: [Hunter]  # CUNY Hunter College
  190600: [John Jay, John Jay College]  # CUNY John Jay College of Criminal Justice
  190099: [Colgate]  # Colgate University
  190150: [Columbia University]  # Columbia University in the City of New York
  190415: [Cornell]  # Cornell University
  191126: [FIT]  # Fashion Institute of Technology
  191241: [Fordham]  # Fordham University
  191515: [Hamilton]  # Hamilton College
  191649: [Hofstra]  # Hofstra University
  193900: [NYU]  # New York University
  194310: [Pace]  # Pace University
  194824: [RPI, Rensselaer]  # Rensselaer Polytechnic Institute
  195003: [RIT]  # Rochester Institute of Technology
  196060: [UAlbany, University at Albany]  # SUNY at Albany
  196097: [Stony Brook, SUNY Stony Brook]  # Stony Brook University
  196413: [Syracuse, Cuse]  # Syracuse University
  192110: [Juilliard]  # The Juilliard School
  193654: [The New School]  # The New School
  197027: [Merchant Marine Academy, Kings Point, US Merchant Marine Academy]  # United States Merchant Marine Academy
  197036: [West Point, USMA, Military Academy, US Military Academy]  # United States Military Academy
  196088: [SUNY Buffalo, UB, University of Buffalo]  # University at Buffalo
  197133: [Vassar]  # Vassar College
  197708: [Yeshiva University]  # Yeshiva University
  201441: [Bowling Green, BGSU]  # Bowling Green State University-Main Campus
  201645: [Case Western, CWRU]  # Case Western Reserve University
  202134: [CSU]  # Cleveland State University
  203517: [Kent State, Kent State University, KSU]  # Kent State University at Kent
  203535: [Kenyon]  # Kenyon College
  204024: [Miami of Ohio, Miami Ohio, Miami University, Miami University of Ohio]  # Miami University-Oxford
  204501: [Oberlin]  # Oberlin College
  204796: [Ohio State, OSU, Ohio State Columbus]  # Ohio State University-Main Campus
  204857: [OU, Ohio U]  # Ohio University-Main Campus
  207388: [Oklahoma State, OSU]  # Oklahoma State University-Main Campus
  207500: [OU, University of Oklahoma]  # University of Oklahoma-Norman Campus
  209542: [Oregon State, OSU]  # Oregon State University
  209807: [PSU]  # Portland State University
  209922: [Reed]  # Reed College
  209551: [UO, U of O]  # University of Oregon
  211273: [Bryn Mawr]  # Bryn Mawr College
  211291: [Bucknell]  # Bucknell University
  211440: [Carnegie Mellon, CMU]  # Carnegie Mellon University
  212054: [Drexel]  # Drexel University
  212911: [Haverford]  # Haverford College
  213020: [IUP]  # Indiana University of Pennsylvania-Main Campus
  213543: [Lehigh]  # Lehigh University
  214777: [Penn State, PSU, Penn State University, Pennsylvania State University, Penn State University Park, Penn State Main Campus]  # Pennsylvania State University-Main Campus
  216287: [Swarthmore]  # Swarthmore College
  216339: [Temple]  # Temple University
  495767: [Penn State, PSU, Penn State University, Pennsylvania State University]  # The Pennsylvania State University
  215062: [Penn, UPenn, U Penn]  # University of Pennsylvania
  215293: [Pitt, University of Pittsburgh]  # University of Pittsburgh-Pittsburgh Campus
  216597: [Villanova]  # Villanova University
  243221: [UPRRP]  # University of Puerto Rico-Rio Piedras
  217156: [Brown]  # Brown University
  217493: [RISD]  # Rhode Island School of Design
  217484: [URI]  # University of Rhode Island
  217864: [Citadel]  # Citadel Military College of South Carolina
  217882: [Clemson]  # Clemson University
  218663: [USC, UofSC, University of South Carolina]  # University of South Carolina-Columbia
  219356: [SDSU]  # South Dakota State University
  220075: [ETSU]  # East Tennessee State University
  220181: [Fisk]  # Fisk University
  220978: [MTSU, Middle Tennessee]  # Middle Tennessee State University
  221847: [Tennessee Tech]  # Tennessee Technological University
  221759: [UTK, University of Tennessee, UT]  # The University of Tennessee-Knoxville
  221519: [Sewanee]  # The University of the South
  221999: [Vanderbilt, Vandy]  # Vanderbilt University
  223232: [Baylor]  # Baylor University
  227182: [Lone Star College]  # Lone Star College System
  227526: [Prairie View, PVAMU]  # Prairie View A & M University
  227757: [Rice]  # Rice University
  227881: [Sam Houston, SHSU]  # Sam Houston State University
  228246: [SMU]  # Southern Methodist University
  228431: [SFA, Stephen F Austin]  # Stephen F Austin State University
  228723: [Texas A&M, TAMU, Texas A&M University]  # Texas A & M University-College Station
  228875: [TCU]  # Texas Christian University
  228459: [Texas State]  # Texas State University
  229115: [Texas Tech]  # Texas Tech University
  227368: [UTRGV]  # The University of Texas Rio Grande Valley
  228769: [UTA]  # The University of Texas at Arlington
  228778: [UT, University of Texas]  # The University of Texas at Austin
  228787: [UTD]  # The University of Texas at Dallas
  228796: [UTEP]  # The University of Texas at El Paso
  229027: [UTSA]  # The University of Texas at San Antonio
  225511: [UH]  # University of Houston
  227216: [UNT]  # University of North Texas
  230038: [BYU, Brigham Young, Brigham Young University, BYU Provo]  # Brigham Young University
  230764: [U of U]  # University of Utah
  230728: [USU]  # Utah State University
  230737: [UVU]  # Utah Valley University
  433387: [WGU, Western Governors]  # Western Governors University
  232186: [GMU, George Mason]  # George Mason University
  232265: [Hampton]  # Hampton University
  232423: [JMU]  # James Madison University
  232557: [Liberty]  # Liberty University
  232946: [NOVA, NVCC]  # Northern Virginia Community College
  232982: [ODU]  # Old Dominion University
  234076: [UVA]  # University of Virginia-Main Campus
  234030: [VCU]  # Virginia Commonwealth University
  234085: [VMI]  # Virginia Military Institute
  233921: [Virginia Tech, VA Tech]  # Virginia Polytechnic Institute and State University
  234207: [Washington and Lee, W&L]  # Washington and Lee University
  231624: [William and Mary, W&M]  # William & Mary
  230959: [Middlebury]  # Middlebury College
  231174: [UVM]  # University of Vermont
  235316: [Gonzaga]  # Gonzaga University
  236948: [UW, UDub, University of Washington]  # University of Washington-Seattle Campus
  236939: [WSU, Wazzu, Washington State]  # Washington State University
  239105: [Marquette]  # Marquette University
  240444: [UW, University of Wisconsin]  # University of Wisconsin-Madison
  240453: [UWM]  # University of Wisconsin-Milwaukee
  237525: [Marshall]  # Marshall University
  238032: [WVU]  # West Virginia University
  240727: [UW]  # University of Wyoming
