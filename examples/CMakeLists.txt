find_package(fmt QUIET)
quickswap_add_folders()
