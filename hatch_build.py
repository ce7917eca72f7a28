"""Builds the pages into the package. Without Node.js the package still builds, and `coregrade serve` names the fix."""

import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PagesHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict) -> None:
        web, built = Path(self.root, "web"), Path(self.root, "src/coregrade/api/static/index.html")
        is_sdist = Path(self.root, "PKG-INFO").exists()
        if built.exists() and (is_sdist or not _is_outdated(built, web)):
            return
        if (npm := shutil.which("npm")) is None:
            self.app.display_warning("Node.js is missing, so coregrade's pages are not built.")
            return
        for command in (["ci"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=web, check=True)


def _is_outdated(built: Path, web: Path) -> bool:
    sources = [*web.glob("*.js*"), *(web / "src").rglob("*")]
    return any(file.stat().st_mtime > built.stat().st_mtime for file in sources if file.name != "schema.d.ts")
