"""What is particular to each course platform.

To add one, write a module here and list it below. It needs two functions of a download's files:
`fits(members, told)` says whether they are laid out as this platform does it, where `told` is true
if the instructor named the platform; and `read(members)` sorts them into a `Download`.
"""

PLATFORMS = ("gradescope", "moodle", "canvas")  # in the order in which they are tried
