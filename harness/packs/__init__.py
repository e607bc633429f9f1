"""The files of a learner's pack: its manifest, and its frozen cases."""
