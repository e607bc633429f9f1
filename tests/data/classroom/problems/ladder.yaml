# The flagship with a short limit, so that endless loops cost the tests little.
extends: timestep-embedding
title: Ladder
limits: {seconds: 0.5, memory_mb: 256}
