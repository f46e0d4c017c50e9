"""Those who are thanked: spellings to organizations and persons."""
