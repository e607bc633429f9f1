"""Problems: the YAML format, how it is read and checked, and where problems are found."""
