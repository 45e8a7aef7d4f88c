rampart_headers(models_api api)
