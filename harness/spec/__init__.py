"""Problems: the YAML format, and how it is read and checked."""
