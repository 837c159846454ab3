"""Render a Report for the terminal, or as JSON, JUnit XML, HTML or CSV. Nothing here judges."""
