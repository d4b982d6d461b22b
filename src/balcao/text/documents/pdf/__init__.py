"""PDF: words and their positions, put back into paragraphs, headings and tables."""
