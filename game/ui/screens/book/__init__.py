"""The book of battles: a list with pictures, and a page for each battle."""
