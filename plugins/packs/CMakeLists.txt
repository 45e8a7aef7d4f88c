rampart_headers(packs_api api)
