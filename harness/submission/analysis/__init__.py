"""Works out from the syntax which top-level statements an answer depends on."""
