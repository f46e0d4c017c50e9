"""What the trained taggers share: words, the network, its training, export and inference."""
