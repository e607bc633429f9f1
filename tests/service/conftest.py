"""The course that a test module describes in its `COURSE`, and a grader for it."""

import pytest
from courses import open_course, write_course


@pytest.fixture(scope="module")
def course(request, tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"), request.module.COURSE)


@pytest.fixture(scope="module")
def grader(course, isolated):
    with open_course(course) as grader:
        yield grader
