"""The grading service, which every interface calls. `grader.py` tells the whole flow."""
