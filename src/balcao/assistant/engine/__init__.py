"""The one turn engine, on which the merchant's chat and shoppers' agents both run."""
