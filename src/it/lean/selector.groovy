System.getenv('FLUXPOINT_PROVERS') != null
