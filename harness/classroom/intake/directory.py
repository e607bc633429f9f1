"""Finds students by whatever an instructor would type."""

from collections import defaultdict
from difflib import get_close_matches

from harness.classroom.students import Student, list_spellings, normalise_id, squeeze_name

EVERYONE = "everyone"


class Directory:
    def __init__(self, students: list[Student]) -> None:
        self.students = students
        self.by_key, self.by_name, self.groups, self.sections = (
            defaultdict[str, list[Student]](list) for _ in range(4)
        )
        for student in students:
            keys = (student.id, student.email, student.login, student.sis_id, student.canvas_id)
            for key in {normalise_id(key.removeprefix("#")) for key in keys if key}:
                self.by_key[key].append(student)
            for spelling in list_spellings(student.name):
                self.by_name[spelling].append(student)
            self.groups[squeeze_name(student.group)].append(student)
            self.sections[squeeze_name(student.section)].append(student)

    def find(self, who: str, *, must_exist: bool) -> tuple[list[Student], bool]:
        """The students, and whether they are a whole section or class. Raises ValueError."""
        if not (name := squeeze_name(who)):
            raise ValueError("name a student, a group, a section or `everyone`")
        if name == EVERYONE:
            return self.students, True
        if found := self.by_key[normalise_id(who.removeprefix("#"))] or self.by_name[name]:
            # One student has several rows while their work is in doubt. The roster's is theirs.
            found = [student for student in found if student.roster_line] or found
            if found[1:]:
                ids = ", ".join(student.id for student in found)
                raise ValueError(f"`{who}` could be any of {ids}; give an id or an email address")
            return found, False
        for word, index in (("group", self.groups), ("section", self.sections)):
            if found := index[name] or index[name.removeprefix(word) or name]:
                return found, word == "section"
        if must_exist:
            close = get_close_matches(who, [student.name for student in self.students], 1)
            remedy = f"did you mean `{close[0]}`?" if close else "give their id or email address"
            raise ValueError(f"`{who}` is nobody in this class; {remedy}")
        return [], False
