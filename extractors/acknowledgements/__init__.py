"""Who is thanked, who paid, and for what."""
