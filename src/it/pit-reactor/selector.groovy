System.getenv('FLUXPOINT_PIT_REACTOR') != null
