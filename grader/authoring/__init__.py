"""The instructor's tools: new, freeze, verify and handout."""
