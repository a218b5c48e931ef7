"""What an Android project says outside its code: dependencies, product flavors and permissions."""
