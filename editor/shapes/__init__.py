"""Silhouettes, lettering and pictures turned into masks."""
