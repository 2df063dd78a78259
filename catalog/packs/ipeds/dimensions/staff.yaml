# Kinds of employee, and the forms on which institutions report their finances.

academic_rank:
  title: Academic rank
  ordered: true
  values:
    professor: {label: Professors, words: full professors}
    associate_professor: {label: Associate professors, words: associate professors}
    assistant_professor: {label: Assistant professors, words: assistant professors}
    instructor: {label: Instructors, words: instructors}
    lecturer: {label: Lecturers, words: lecturers}
    no_rank: {label: No academic rank, words: instructional staff with no academic rank}

occupation:
  title: Occupation
  limits: Occupations other than instruction and graduate assistant are reported from fall 2012 on.
  breakdown: [instruction, research, public_service, library_and_student_services, management,
              business, computing_and_science, community_and_media, health_care, service, sales,
              office_support, maintenance, transportation, graduate_assistant]
  notes:
    - text: Only degree-granting colleges report library jobs in this detail.
      values: [librarian, archivist, library_technician]
      groups: true
  values:
    instruction: {label: Instruction, words: instructional staff}
    research: {label: Research, words: research staff}
    public_service: {label: Public service, words: public service staff}
    library_and_student_services:
      label: Library and student services
      words: library and student services staff
      parts: [library, student_affairs]
    library:
      label: Libraries, archives and museums
      words: library, archive and museum staff
      parts: [librarian, archivist, library_technician, other_library]
    librarian: {label: Librarians, words: librarians}
    archivist:
      label: Archivists, curators and museum technicians
      words: archivists, curators and museum technicians
    library_technician: {label: Library technicians, words: library technicians}
    other_library: {label: "Library staff, job not given", words: library staff whose job is not given}
    student_affairs:
      {label: Student and academic affairs, words: student and academic affairs staff}
    management: {label: Management, words: managers}
    business: {label: Business and finance, words: business and finance staff}
    computing_and_science:
      {label: "Computing, engineering and science", words: "computing, engineering and science staff"}
    community_and_media:
      label: Social service, legal, arts and sports
      words: social service, legal, arts and sports staff
    health_care: {label: Health care, words: health care staff}
    service: {label: Service, words: service staff}
    sales: {label: Sales, words: sales staff}
    office_support: {label: Office support, words: office support staff}
    maintenance: {label: Construction and maintenance, words: construction and maintenance staff}
    transportation:
      {label: Production and transportation, words: production and transportation staff}
    graduate_assistant:
      label: Graduate assistants
      words: graduate assistants
      parts: [teaching_assistant, research_assistant, other_assistant]
    teaching_assistant: {label: Teaching assistants, words: graduate teaching assistants}
    research_assistant: {label: Research assistants, words: graduate research assistants}
    other_assistant: {label: Other graduate assistants, words: other graduate assistants}

tenure:
  title: Tenure status
  ordered: true
  values:
    tenured: {label: Tenured, words: "tenured {}"}
    tenure_track: {label: On the tenure track, words: "tenure-track {}"}
    non_tenure_track: {label: Off the tenure track, words: "non-tenure-track {}"}
    no_faculty_status: {label: Without faculty status, words: "{} without faculty status"}

accounting:
  title: Accounting standard
  definition: >-
    Most public institutions file the GASB form; a few file the FASB one, as nonprofits do.
  values:
    gasb: {label: GASB, words: under GASB rules, tag: under GASB rules}
    fasb: {label: FASB, words: under FASB rules, tag: under FASB rules}
    for_profit: {label: For-profit form, words: on the for-profit form, tag: on the for-profit form}
