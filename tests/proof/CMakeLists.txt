quickswap_add_folders()
