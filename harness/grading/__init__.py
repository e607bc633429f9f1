"""The one flow: run, judge, shrink, diagnose."""
