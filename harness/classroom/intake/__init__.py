"""From a platform's download and a roster to each student's upload."""
