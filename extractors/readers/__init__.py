"""Files of any format to Documents."""
