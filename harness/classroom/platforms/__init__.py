"""What is particular to each course platform.

To add one, write a module here and list it below. It needs two functions of a download's files:
`fits(members, clues)` says whether they are laid out as this platform does it, and
`read(members, clues)` sorts them into a `Download`.
"""

# In the order in which they are tried.
PLATFORMS = ("gradescope", "moodle", "blackboard", "brightspace", "canvas", "github")
