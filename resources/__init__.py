"""Data only. This file lets importlib.resources find it in every kind of install."""
