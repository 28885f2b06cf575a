"""Data only. This file makes it a package, which is found in every kind of install."""
