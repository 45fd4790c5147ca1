"""What is being played, and where it has got to. Views only draw this and forward keys."""
