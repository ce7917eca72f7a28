"""The one style of HTML pages, plots and maps."""
