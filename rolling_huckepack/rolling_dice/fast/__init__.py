"""The fast mode: small fitted models that stand in for the physics."""
