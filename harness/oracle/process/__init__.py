"""The code that runs beside a problem's reference, in a confined process."""
