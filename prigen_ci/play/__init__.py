"""Google Play's Data safety form: what a manifest means in its words, and its CSV."""
