"""Card templates, licences and credits."""
