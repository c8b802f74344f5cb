"""The Conan recipe. From the project's root: conan create .packaging/conan"""

import os
import re

from conan import ConanFile
from conan.tools.files import copy, load


class Quickswap(ConanFile):
    name = "quickswap"
    description = "Weapon switching for games"
    license = "MIT"
    package_type = "header-library"
    no_copy_source = True

    def _root(self) -> str:
        return os.path.join(self.recipe_folder, "..", "..")

    def set_version(self) -> None:
        header = load(self, os.path.join(self._root(), "include", "quickswap", "version.hpp"))
        self.version = ".".join(re.findall(r"^#define QUICKSWAP_VERSION_\w+ (\d+)", header, re.MULTILINE))

    def export_sources(self) -> None:
        for pattern in ("include/*", "LICENSE"):
            copy(self, pattern, self._root(), self.export_sources_folder)

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, os.path.join(self.package_folder, "licenses"))

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
