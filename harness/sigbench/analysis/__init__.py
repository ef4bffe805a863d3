"""From stored observations to figures, ratios and changes. No other package computes a figure."""
