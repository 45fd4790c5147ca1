"""Files for other people: pictures, pages, worksheets, plots and grades. None needs a display."""
