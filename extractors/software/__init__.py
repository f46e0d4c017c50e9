"""Software mentions, their details and the relations between them."""
