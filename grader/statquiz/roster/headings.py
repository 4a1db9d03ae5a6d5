"""The headings under which rosters and forms say who a row is about, likeliest first."""

from __future__ import annotations

from statquiz.files.tables import heading_key

SCHOOL_ID = (
    *("SIS User ID", "SID", "Student ID", "ID number", "Student number", "Student no"),
    *("Student ID number", "OrgDefinedId", "Matriculation number", "Roll number", "Roll no"),
    *("Matrikelnummer", "Matrikelnr", "ID-Nummer", "Studentnummer", "Numéro d'identification"),
    *("Numéro étudiant", "Número de ID", "Matrícula", "Matricola"),
)
EMAIL = (
    *("Email", "Email address", "Student email", "Mail", "E-Mail-Adresse", "E-mailadres"),
    *("Courriel", "Adresse de courriel", "Adresse e-mail", "Correo", "Correo electrónico"),
    *("Dirección de correo", "Dirección de correo electrónico"),
)
LOGIN = ("SIS Login ID", "Username", "Login", "Login ID", "NetID", "Anmeldename", "Benutzername")
FULL_NAME = ("Name", "Full name", "Student name", "Student", "Vollständiger Name")
FIRST_NAME = ("First name", "First", "Given name", "Vorname", "Prénom", "Nombre", "Voornaam")
LAST_NAME = (
    *("Last name", "Last", "Surname", "Family name", "Nachname", "Nom de famille", "Nom"),
    *("Apellidos", "Apellido", "Achternaam"),
)
ROLE = ("Role", "Roles", "Rolle", "Rollen")
SECTION = ("Section", "Sections", "Section name", "Class section", "Child Course ID", "Period")
GROUPS = ("Groups", "Group", "Team", "Gruppen", "Groupes", "Grupos", "Groepen")

_ALL = ("ID", *SCHOOL_ID, *EMAIL, *LOGIN, *FULL_NAME, *FIRST_NAME, *LAST_NAME, *ROLE)
_KEYS = frozenset(map(heading_key, _ALL))


def is_personal(heading: str) -> bool:
    """Whether a heading is one of the above."""
    return heading_key(heading) in _KEYS
