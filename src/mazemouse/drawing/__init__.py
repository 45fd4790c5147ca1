"""How cells look. Every view and export draws from this one palette and these shapes."""
